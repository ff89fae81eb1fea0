"""The engine's own process.

It reads one line of settings from standard input and lives until that closes, so it ends with its
parent however the parent ends. It reports on standard output, a JSON object to a line.
"""

import json
import os
import sys
import threading
from pathlib import Path
from typing import Any, TextIO

from dramaloom.errors import DramaloomError, InputError
from dramaloom.llm.local.catalog import TINY
from dramaloom.llm.local.weights import fetch


def _start(file: Path, settings: dict[str, Any]) -> Any:
    import xllamacpp  # type: ignore[import-untyped]

    params = xllamacpp.CommonParams()
    params.model.path = str(file)
    params.hostnames, params.api_keys = ["127.0.0.1"], [settings["key"]]
    params.ui = params.endpoint_slots = params.warmup = False
    params.verbosity = 1
    params.n_parallel = settings["slots"]
    params.n_ctx = settings["window"] * settings["slots"]
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    # Prompts that have left a slot are kept here, for the next question that starts alike.
    params.cache_ram_mib = 2048
    kinds = xllamacpp.ggml_backend_dev_type
    graphics = (kinds.GGML_BACKEND_DEVICE_TYPE_GPU, kinds.GGML_BACKEND_DEVICE_TYPE_IGPU)
    if not any(device["type"] in graphics for device in xllamacpp.get_device_info()):
        # On a CPU it slows writing by a third, for a tenth faster reading.
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        params.n_ubatch = 128
        if settings["source"] == TINY:
            # Its cache is large and is read for each token. Not every model can take this.
            params.cache_type_k = xllamacpp.ggml_type.GGML_TYPE_Q8_0
    try:
        return xllamacpp.Server(params)
    except RuntimeError as error:
        raise InputError(
            f"{file} cannot be loaded: it is damaged, not a GGUF model, or too large for the memory"
        ) from error


def _end_with_parent() -> None:
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(0)


def main(reports: TextIO) -> None:
    def report(**fields: object) -> None:
        print(json.dumps(fields), file=reports, flush=True)

    settings = json.loads(sys.stdin.readline())
    watch = threading.Thread(target=_end_with_parent)
    watch.start()
    try:
        file = fetch(
            settings["source"], lambda text, done, total: report(text=text, done=done, total=total)
        )
        report(text=f"Starting {Path(settings['source']).name}", done=0, total=0)
        server = _start(file, settings)
    except DramaloomError as error:
        report(error=str(error), bad_input=isinstance(error, InputError))
    except Exception as error:
        report(error=f"the local engine failed to start: {error!r}", bad_input=False)
    else:
        report(url=server.listening_address)
    watch.join()


if __name__ == "__main__":
    # Whatever the engine prints goes to the log, and not among the reports.
    channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    main(channel)
