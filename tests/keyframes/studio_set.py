"""A small series with shots, and an image server shaped after the providers' API references."""

import base64
import email
import io
import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image

from dramaloom.series.creating import import_script
from dramaloom.series.series import as_yaml
from dramaloom.story.script import Script
from dramaloom.story.shot import Shot
from tests.seasons import bible, fountain, season_of

DESCRIPTIONS = [
    "Ida opens the compass under the lamp.",
    "Bram stares at a photograph of Ida.",
    "Rain beats on the glass.",
]


def picture(colour="red", kind="PNG", size=(18, 32), **options) -> bytes:
    out = io.BytesIO()
    Image.new("RGB", size, colour).save(out, kind, **options)
    return out.getvalue()


def colour_of(data: bytes) -> str:
    pixel = Image.open(io.BytesIO(data)).convert("RGB").getpixel((0, 0))
    return ("red", "green", "blue")[pixel.index(max(pixel))]


def shots_of(descriptions=DESCRIPTIONS, episode=1) -> list[Shot]:
    people = [["IDA"], ["Bram"]]
    return [
        Shot(
            episode=episode,
            number=n + 1,
            location="LAMP ROOM",
            characters=people[n] if n < 2 else [],
            description=text,
            lines=[f"line-{n}"],
        )
        for n, text in enumerate(descriptions)
    ]


def put_shots(root, shots) -> None:
    (root / f"episodes/{shots[0].episode:03}/shots.yaml").write_text(as_yaml(shots), "utf-8")


def series_at(root, cast=None):
    season = season_of({n: fountain("Ida opens the compass.", "Bram: North?") for n in (1, 2)})
    import_script(root, Script(episodes=list(season.episodes.values())), {1: shots_of()})
    book = bible().model_copy(update={"cast": cast} if cast else {})
    (root / "bible.yaml").write_text(as_yaml(book), "utf-8")
    return root


@dataclass
class Asked:
    path: str
    headers: dict[str, str]
    fields: dict
    prompt: str
    images: list[bytes]


class ImageServer(ThreadingHTTPServer):
    """`answer` may return a status and a body in place of the usual picture."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked: list[Asked] = []
        self.answer = lambda asked: None
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()


def openai_answer(data: bytes) -> dict:
    usage = {"input_tokens": 100, "output_tokens": 1000, "total_tokens": 1100}
    usage["input_tokens_details"] = {"text_tokens": 100, "image_tokens": 0}
    return {"created": 1, "data": [{"b64_json": base64.b64encode(data).decode()}], "usage": usage}


def gemini_answer(data: bytes) -> dict:
    part = {"inlineData": {"mimeType": "image/jpeg", "data": base64.b64encode(data).decode()}}
    return {
        "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 100, "candidatesTokenCount": 1120},
    }


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        usual = 200, openai_answer(picture())
        if self.path == "/v1/images/generations":
            fields, images = json.loads(body), []
        elif self.path == "/v1/images/edits":
            fields, images = self._form(body)
        elif self.path.endswith(":generateContent"):
            fields, usual = json.loads(body), (200, gemini_answer(picture(kind="JPEG")))
            text, *parts = fields["contents"][0]["parts"]
            images = [base64.urlsafe_b64decode(part["inlineData"]["data"]) for part in parts]
            fields["prompt"] = text["text"]
        else:
            fields, images, usual = {"prompt": ""}, [], (404, {"error": {"message": "not here"}})
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.asked.append(
            asked := Asked(self.path, headers, fields, fields["prompt"], images)
        )
        status, answer = self.server.answer(asked) or usual
        content = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def _form(self, body):
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        parts = [
            (part.get_param("name", header="content-disposition"), part.get_payload(decode=True))
            for part in email.message_from_bytes(head + body).get_payload()
        ]
        fields = {name: data.decode() for name, data in parts if name != "image[]"}
        return fields, [data for name, data in parts if name == "image[]"]
