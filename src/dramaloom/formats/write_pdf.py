"""A script as a PDF, or a refusal if any of its characters would not show."""

import json
import re
from pathlib import Path

from dramaloom.errors import InputError
from dramaloom.formats.headings import english_scene
from dramaloom.formats.markup import mask, words
from dramaloom.formats.production import Production
from dramaloom.formats.write_scripts import body_blocks, document_layout
from dramaloom.story.text import HAN, one_line


def pdf_bytes(production: Production, *, system_fonts: bool = True) -> bytes:
    import typst

    layout, title = document_layout(production), one_line(production.title)
    rows = [("title", title)] * bool(title)
    rows += [("front", one_line(line)) for line in production.script.front_matter]
    scene = 0
    for block in body_blocks(production, layout):
        for style, text in block:
            # Paper needs no escapes.
            if re.search("[`\\\\\u200c]", text):
                text = mask(text, "styled" if layout.dialect == "styled" else "document").text
                text = words(text.replace("\1", ""))
            scene = 0 if style == "episode" else scene + (style == "scene")
            # Nor has it styles, so a heading without INT. or EXT. must say that it is one.
            if style == "scene" and layout.language == "en" and not english_scene(text):
                text = f"SCENE {scene}: {text}"
            rows.append((style, text))
    script = json.dumps({"title": title, "language": layout.language, "rows": rows})
    try:
        # Plain PDF drops a character that has no font in silence. PDF/A makes that an error.
        return typst.compile(
            Path(__file__).with_name("script.typ").read_bytes(),
            sys_inputs={"script": script},
            pdf_standards="a-2b",
            ignore_system_fonts=not system_fonts,
        )
    except typst.TypstError as error:
        missing = re.search(r'the text `?"(.*?)"`? could not be displayed', str(error))
        if not missing:
            raise InputError(f"the PDF cannot be made: {error}") from error
        advice = "Install a font that has it, or export docx."
        if re.search(f"[{HAN}\u3000-\u303f\uff00-\uffef]", missing[1]):
            advice = "Install a Chinese font, such as Noto CJK (Debian: fonts-noto-cjk)."
        raise InputError(
            f"no installed font has {missing[1]!r}, so nothing was written. {advice}"
        ) from error
