"""Word, Final Draft and PDF files, and the refusal of those that cannot be read."""

import zipfile
from pathlib import Path

import pypdfium2
import pytest
import typst

from dramaloom.errors import InputError
from dramaloom.formats import containers
from dramaloom.formats.scripts import read_script, write_fixed
from dramaloom.story.lines import lines_of

NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
SAMPLE = Path(__file__).with_name("layouts") / "zh-auto-numbered.docx"
FDX = """<?xml version="1.0" encoding="UTF-8"?>
<FinalDraft><Content>
<Paragraph Type="Scene Heading" Number="4"><Text>INT. DECK - DAY</Text></Paragraph>
<Paragraph Type="Action"><Text/></Paragraph>
<Paragraph Type="Action">
<Text>A *wet* </Text><Text RevisionID="2">red</Text><Text> deck.</Text></Paragraph>
<Paragraph><DualDialogue>
<Paragraph Type="Character"><Text>Noor (CONT'D)</Text></Paragraph>
<Paragraph Type="Dialogue"><Text>Go.</Text></Paragraph>
<Paragraph Type="Character"><Text>ÉMILE</Text></Paragraph>
<Paragraph Type="Dialogue"><Text>Stay.</Text></Paragraph>
</DualDialogue></Paragraph>
</Content></FinalDraft>"""


def word_file(path, body, numbering=""):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "word/document.xml", f"<w:document {NAMESPACE}><w:body>{body}</w:body></w:document>"
        )
        archive.writestr(
            "word/numbering.xml", f"<w:numbering {NAMESPACE}>{numbering}</w:numbering>"
        )
    return path


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def spoken(path):
    return [
        line.spoken for episode in read_script([path]).script.episodes for line in lines_of(episode)
    ]


def test_word_numbering_tracked_changes_tables_and_breaks(tmp_path):
    numbering = (
        '<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:start w:val="11"/>'
        '<w:lvlText w:val="第%1集"/></w:lvl></w:abstractNum>'
        '<w:num w:numId="5"><w:abstractNumId w:val="1"/></w:num>'
    )
    heading = '<w:p><w:pPr><w:numPr><w:numId w:val="5"/></w:numPr></w:pPr></w:p>'
    cells = "".join(f"<w:tc><w:p>{run(text)}</w:p></w:tc>" for text in ("1-1", "日", "内", "客厅"))
    changed = f"<w:del><w:r><w:delText>不</w:delText></w:r></w:del><w:ins>{run('快')}</w:ins>"
    lines = f"<w:p>{run('苏禾：')}{changed}{run('走。')}<w:r><w:br/></w:r>{run('陆衡：好。')}</w:p>"
    path = word_file(
        tmp_path / "a.docx", f"{heading}<w:tbl><w:tr>{cells}</w:tr></w:tbl>{lines}" * 2, numbering
    )
    episodes = read_script([path]).script.episodes
    assert [(e.number, e.scenes[0].location) for e in episodes] == [(11, "客厅"), (12, "客厅")]
    assert spoken(path) == ["苏禾: 快走。", "陆衡: 好。"] * 2

    write_fixed(path, out := tmp_path / "b.docx", {(12, lines_of(episodes[1])[0].id): "别回头！"})
    assert spoken(out) == ["苏禾: 快走。", "陆衡: 好。", "苏禾: 别回头！", "陆衡: 好。"]


def test_final_draft_revisions_and_dual_dialogue(tmp_path):
    (path := tmp_path / "a.fdx").write_text(FDX, encoding="utf-8")
    assert spoken(path) == ["A *wet* red deck.", "Noor: Go.", "ÉMILE (simultaneously): Stay."]
    action = lines_of(read_script([path]).script.episodes[0])[0]
    write_fixed(path, out := tmp_path / "b.fdx", {(1, action.id): "A *wet* <blue> deck."})
    assert '<Text RevisionID="2">&lt;blue&gt;</Text><Text> deck.' in out.read_text(encoding="utf-8")


def test_a_pdf_loses_its_headers_and_wraps_and_cannot_be_fixed(tmp_path):
    speech = "I have told you more than once that this is not my signature, " * 3 + "Doctor."
    page = f"INT. DECK - DAY\n\nNOOR: {speech}\n\nThe horn sounds.\n\n"
    source = (
        f'#set page(header: [Draft four], numbering: "1")\n'
        f"EPISODE 1\n\n{page}#pagebreak()\nEPISODE 2\n\n{page}"
    )
    (path := tmp_path / "a.pdf").write_bytes(typst.compile(source.encode()))
    assert spoken(path) == [f"NOOR: {speech}", "The horn sounds."] * 2
    assert "Draft four" in read_script([path]).warnings[0]
    with pytest.raises(InputError, match="a PDF cannot be edited"):
        write_fixed(path, tmp_path / "b.pdf", {})


def test_a_scan_is_refused(tmp_path):
    pdf = pypdfium2.PdfDocument.new()
    pdf.new_page(595, 842)
    pdf.save(path := tmp_path / "a.pdf")
    with pytest.raises(InputError, match="no text layer"):
        read_script([path])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.docx", SAMPLE.read_bytes()[:5000], "damaged"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
        ("a.pdf", b"%PDF-1.7\nnothing", "damaged"),
        ("a.fdx", FDX.encode()[:300], "damaged"),
        ("a.fdx", b"<FinalDraft>" + b"<a>" * 5000, "nested"),
        ("a.fdx", b'<!DOCTYPE a [<!ENTITY a "b">]><FinalDraft/>', "entities"),
        ("a.txt", bytes(range(256)) * 9, "not text"),
        ("a.txt", b"INT. A\n" + b"x" * 30_000, "line 2: longer than"),
        ("a.doc", b"x", "Save it as .docx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_script([tmp_path / name])


def test_a_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(containers, "MOST_UNPACKED_BYTES", 2**20)
    with pytest.raises(InputError, match="unpacks to more than the limit of 1 MB"):
        read_script([word_file(tmp_path / "a.docx", " " * 2**21)])
