"""The studio in Chromium, used as a writer and a director would."""

import json
import threading

import pytest
from playwright.sync_api import expect

import dramaloom
from benchmarks.studio import PAGES, visit
from dramaloom.series.series import Series
from tests.keyframes.studio_set import ImageServer, picture
from tests.seasons import IDEAS
from tests.studio import harbour


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def run(page, opener, confirm="Start"):
    """Start a run through its dialog, and wait for its end."""
    press(page.locator("main"), opener)
    press(page.get_by_role("dialog"), confirm)
    finish(page)


def finish(page):
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#job:is(.done, .failed)")).to_contain_text("Done")


def test_from_an_idea_to_an_export_with_a_stop_on_the_way(page, shelf, model):
    page.get_by_role("link", name="New series").click()
    page.get_by_label("Idea").fill(IDEAS["en"].core_plot)
    page.get_by_label("Episodes").fill("4")
    page.get_by_label("Length of an episode").fill("80")
    press(page, "Create")
    expect(page.locator(".estimate")).to_contain_text("Estimated cost")
    assert model.requests == []
    press(page, "Start")
    finish(page)
    (root,) = shelf.iterdir()
    assert (dramaloom.status(root).planned, dramaloom.status(root).scripts) == (True, 0)

    page.get_by_role("link", name="Read the outline").click()
    press(page.locator(".planned").first, "Edit")
    page.get_by_label("Hook").fill("A gull drops a key on the stairs.")
    press(page, "Save")
    expect(page.locator(".planned").first).to_contain_text("A gull drops a key")

    held, answer = threading.Event(), model.handler
    model.handler = lambda request: held.wait(60) and answer(request)
    visit(page, f"s/{root.name}/")
    press(page.locator("main"), "Approve and write")
    press(page.get_by_role("dialog"), "Approve and write")
    expect(page.locator(".episode.active").first).to_be_visible()
    press(page, "Stop")
    expect(page.locator("#job")).to_contain_text("Stopping")
    held.set()
    press(page, "Resume")
    press(page.get_by_role("dialog"), "Start")
    finish(page)
    expect(page.locator(".episode", has_text="Storyboarded")).to_have_count(4)
    assert model.stats["paid_twice"] == 0
    assert any("A gull drops a key" in request.prompt for request in model.requests)

    for path in PAGES:
        visit(page, f"s/{root.name}/{path.format(episode=2)}")
        expect(page.locator("main")).not_to_contain_text("cannot be shown")
    page.keyboard.press("9")
    with page.expect_download() as download:
        page.get_by_role("button", name="JSON").click()
    episodes = json.loads(download.value.path().read_text("utf-8"))["episodes"]
    assert [bool(one["scenes"] and one["shots"]) for one in episodes] == [True] * 4


def test_from_an_import_to_an_accepted_repair(page, shelf, tmp_path):
    visit(page, "new")
    script, shots = harbour.files_in(tmp_path)
    page.get_by_label("Drop a script here").set_input_files(script)
    page.get_by_label("Drop a shot list here").set_input_files(shots)
    press(page, "Import")
    expect(page.get_by_role("dialog")).to_contain_text("3 episodes · 3 scenes · 5 shots")
    press(page, "Open the series")
    run(page, "Check and repair")
    page.get_by_role("link", name="1 Repairs to review").click()
    expect(page.locator(".repair ins")).to_have_text("bandaged")
    expect(page.locator(".shot del")).to_have_text("bare")
    box = page.locator(".shot").first.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(9 / 16, abs=0.01)
    expect(page.locator(".shot img")).to_have_count(0)

    page.keyboard.press("s")
    expect(page.locator(".line.cited")).to_have_text(harbour.CUT)
    page.go_back()
    expect(page.locator(".repair")).to_be_visible()
    page.keyboard.press("a")
    expect(page.locator(".shot").first).to_contain_text("Accepted")
    page.keyboard.press("e")
    page.get_by_label("Edit the description").fill("Bram turns from the water.")
    page.keyboard.press("Enter")
    expect(page.locator(".shot").last).to_contain_text("Edited")
    descriptions = [shot.description for shot in Series(shelf / "harbour").shots(2)]
    assert descriptions == [harbour.MENDED, "Bram turns from the water."]

    page.keyboard.press("p")
    expect(page.locator(".screen .subtitle")).to_contain_text("The tide is turning.")
    expect(page.locator(".controls")).to_contain_text("0:02 / 0:02")
    page.keyboard.press("Escape")
    visit(page, "s/harbour/dashboard")
    expect(page.locator(".figure strong")).to_have_text(["50.0%", "0.0%", "20.0%", "7.1%", "0"])


def test_an_edit_and_the_finding_that_follows_it(series, page):
    visit(page, "s/harbour/script/1")
    page.locator(".line", has_text=harbour.GIFT).click()
    page.get_by_label("Edit the line").fill("Cora gives the compass to Bram.")
    page.keyboard.press("Enter")
    run(page, "Check what changed")
    page.get_by_role("link", name="See findings").click()
    finding = page.locator(".finding.error", has_text="Bram has the compass.")
    quotes = ["Cora gives the compass to Bram.", "Ida opens the compass."]
    expect(finding.locator(".quote")).to_contain_text(quotes)
    finding.focus()
    page.keyboard.press("a")
    expect(finding).to_have_count(0)
    assert "Bram opens the compass." in Series(series).script_text(3)

    visit(page, "s/harbour/script/3")
    page.keyboard.press("h")
    expect(page.locator(".difference ins")).to_have_text("Bram")
    press(page, "Go back to this version")
    expect(page.locator(".paper")).to_contain_text("Ida opens the compass.")


def test_a_redo_shows_its_difference(series, page, model):
    visit(page, "s/harbour/script/2")
    page.keyboard.press("r")
    page.get_by_label("Note", exact=True).fill("Make Bram colder")
    press(page.get_by_role("dialog"), "Redo")
    finish(page)
    assert any("Make Bram colder" in request.prompt for request in model.requests)
    page.get_by_role("link", name="See the difference").click()
    expect(page.locator(".difference del", has_text="turning")).to_be_visible()


def test_a_save_never_overwrites_another_tab(series, page):
    other = page.context.new_page()
    other.goto(page.url)
    for tab, verb in ((page, "kicks"), (other, "paints")):
        visit(tab, "s/harbour/script/2")
        tab.keyboard.press("e")
        tab.locator(".source").fill(harbour.SCRIPTS[2].replace("grips", verb))
    press(page, "Save")
    expect(page.locator(".line").first).to_have_text("Ida kicks the rail.")
    other.keyboard.press("Control+s")
    expect(other.get_by_role("dialog")).to_contain_text("changed elsewhere")
    press(other, "Keep editing")
    assert "paints" in other.locator(".source").input_value()
    assert "kicks" in Series(series).script_text(2)

    # A change from an editor reaches a tab that is only reading.
    (series / "episodes/002/script.fountain").write_text(harbour.SCRIPTS[2])
    expect(page.locator(".line").first).to_have_text("Ida grips the rail.")


def test_assets_and_keyframes(series, page, tmp_path):
    visit(page, "s/harbour/assets?name=Ida")
    (tmp_path / "ida.png").write_bytes(picture())
    page.get_by_label("Add a picture").set_input_files(tmp_path / "ida.png")
    expect(page.locator(".references img")).to_have_js_property("naturalWidth", 18)
    press(page, "Edit")
    page.get_by_label("Director's note").fill("Never smiling.")
    press(page, "Save")
    expect(page.locator(".asset")).to_contain_text("Never smiling.")

    visit(page, "s/harbour/storyboard/2")
    with ImageServer() as painter:
        press(page, "Render keyframes")
        page.locator("[name=model]").fill("painter")
        page.locator("[name=base_url]").fill(f"{painter.url}/v1")
        press(page, "Start")
        finish(page)
        painter.shutdown()
    expect(page.locator(".shot img")).to_have_count(2)
    page.keyboard.press("a")
    expect(page.locator(".shot", has_text="Stale picture")).to_have_count(1)


def test_the_guards_in_a_browser(series, page, browser, studio):
    assert "token" not in page.url
    stranger = browser.new_page()
    assert stranger.goto(page.url).status == 401
    stranger.close()

    markup = "<img src=x onerror=alert(1)> & <b>bold</b>"
    dramaloom.edit_shot(series, 2, 2, markup)
    (series / "episodes/002/script.fountain").write_text(
        harbour.SCRIPTS[2].replace("grips", markup)
    )
    for path in ("", "script/2", "storyboard/2"):
        visit(page, f"s/harbour/{path}")
        expect(page.locator("main")).to_contain_text("<img src=x onerror=alert(1)>")
        expect(page.locator("main img")).to_have_count(0)

    press(page, "中文")
    page.reload()
    expect(page.locator("#bar [aria-current]")).to_have_text("分镜")
