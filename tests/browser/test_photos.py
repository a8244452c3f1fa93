"""Photos, selfies and pairs on Tompkin School's cards."""

from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.devices import tap
from tests.browser.hands import card, says
from tests.jpegs import jpeg, segment

pytestmark = pytest.mark.slow

# Red on the left and blue on the right, or transparent.
_DRAW = """([width, height, type, opaque]) => {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  for (const [half, colour] of opaque ? ["#f00", "#00f"].entries() : []) {
    pen.fillStyle = colour;
    pen.fillRect((half * width) / 2, 0, width / 2, height);
  }
  return canvas.toDataURL(type).split(",")[1];
}"""
# The top right corner: which of red, green and blue are strong there.
_CORNER = """async (image) => {
  await image.decode();
  const pen = document.createElement("canvas").getContext("2d");
  pen.drawImage(image, 0, 0, 10, 10);
  return [..."rgb"].filter((_, i) => pen.getImageData(8, 1, 1, 1).data[i] > 128).join("");
}"""
# One tag: the orientation is 6, a quarter turn clockwise.
_TURNED = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0GPS 51.5 N"
_KEEP_UPLOADS = """{ const send = fetch; uploads = [];
  fetch = (path, init) => (init?.body && uploads.push([...init.body]), send(path, init)); } 0"""


def file(name, data, type="image/jpeg"):
    return {"name": name, "mimeType": type, "buffer": data}


def drawn(page, width, height, type, opaque=True):
    return b64decode(page.evaluate(_DRAW, [width, height, type, opaque]))


def open_photos(page):
    tap(page, "House rules")
    page.locator("dialog").get_by_role("button", name="the cards").first.click()


def test_phone_photos_are_cropped_saved_played_and_printed(party):
    ann, _ = party.server.party("tompkin", "Ann", "Bob", dare_cards=0)
    host = party.beside(ann)
    large = drawn(host, 4000, 3000, "image/jpeg")
    files = [
        file("IMG_0001.jpg", b"\0\0\0\x18ftypheic" + bytes(99)),
        file("<b>Gran.jpg", large[:2] + segment(0xE1, _TURNED) + large[2:]),
        file("wide.webp", drawn(host, 900, 300, "image/webp"), "image/webp"),
        file("IMG_0002.png", drawn(host, 40, 40, "image/png", opaque=False), "image/png"),
    ]
    host.evaluate(_KEEP_UPLOADS)
    open_photos(host)
    host.get_by_label("Add photos").set_input_files(files)
    expect(host.locator("dialog")).to_contain_text("which is a HEIC photo")
    assert checks.on_a_phone(host) == []
    tap(host, "Use this photo")
    expect(host.get_by_label("What does it show?")).to_have_value("wide")
    for _ in range(12):
        host.locator(".cropper canvas").press("ArrowLeft")
    tap(host, "Use all 2 as they are")
    images = host.locator(".picture-grid img")
    expect(images).to_have_count(3)
    assert [image.evaluate(_CORNER) for image in images.all()] == ["r", "r", "rgb"]
    uploads = [bytes(one) for one in host.evaluate("uploads")]
    assert [len(one) < 65536 and b"GPS" not in one for one in uploads] == [True] * 3
    assert checks.on_a_phone(host) == []

    host.evaluate("void (indexedDB.open = () => { throw new Error('blocked'); })")
    tap(host, "Save")
    expect(host.locator("dialog")).to_contain_text("storage is full or blocked")
    host.evaluate("delete indexedDB.open")
    tap(host, "Save")
    expect(host.locator(".photo-sets")).to_contain_text("In use")
    ann.do("remove_picture", picture=2)
    tap(host, "Use")
    tap(host, "Use")
    expect(host.locator(".photo-sets")).to_contain_text("In use")

    tv, requests = party.tv(), []
    with tv.expect_response(lambda response: "/pictures?" in response.url):
        ann.do("start")
    tv.on("request", lambda request: requests.append(request.url))
    state = party.room.state
    gran = state.layout.index(next(face for face, id in state.pictures.items() if id == 4))
    ann.do("tompkin.flip", position=gran)
    expect(card(tv, gran).locator("img")).to_be_visible()
    assert "<b>Gran" in card(tv, gran).get_attribute("aria-label")
    # A TV asks for the room's links every few seconds.
    assert [url for url in requests if "/api/" in url and "/api/links" not in url] == []
    ann.do("remove_picture", picture=4)
    expect(card(tv, gran).locator("svg")).to_be_visible()

    backup = """async () => {
      const { exportPictures, importPictures } = await import("/web/pictures/saved.js");
      const [set] = await exportPictures();
      const other = { ...set, photos: set.photos.slice(1) };
      const unsafe = { ...set, photos: [{ label: "", image: "data:image/svg+xml;base64,AA==" }] };
      const outcome = await importPictures([set, other, unsafe]);
      return [outcome, (await exportPictures()).map(({ name }) => name)];
    }"""
    outcome = {"added": 1, "unreadable": 1, "stored": True}
    assert host.evaluate(backup) == [outcome, ["Our photos", "Our photos 2"]]

    host.goto(f"{party.url}print/tompkin?photos=room&room={party.code}&labels=1")
    expect(host.locator(".pupil img")).to_have_count(2 + 4)
    host.get_by_label("Photos on the cards").select_option(label="Our photos")
    expect(host.locator(".pupil img")).to_have_count(2 + 2 + 4)


def test_a_selfie_waits_for_the_host_and_no_guest_loads_its_code_before(party):
    ann, bob = party.server.party("tompkin", "Ann", "Bob")
    ann.do("change_settings", approve_names=True)
    host, guest = party.beside(ann), party.beside(bob)
    loaded = guest.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [url for url in loaded if "pictures" in url and not url.endswith("/load.js")] == []
    open_photos(host)
    host.get_by_label("Players add a selfie").check()
    tap(host, "Close")
    guest.get_by_label("Add a selfie").set_input_files(file("notes.jpg", b"Not a photo"))
    expect(guest.locator(".selfies")).to_contain_text("can't be read as a photo")
    guest.get_by_label("Add a selfie").set_input_files(file("image.jpg", jpeg()))
    tap(guest, "Use this photo")
    expect(guest.locator(".selfies")).to_contain_text("waiting for the host")
    tap(host, "Approve")
    expect(guest.locator(".selfies")).to_contain_text("your selfie is in")
    assert checks.on_a_phone(guest) == []


def test_typed_pairs_show_one_half_on_each_card(party):
    ann, _ = party.server.party("tompkin", "Ann", "Bob")
    host = party.beside(ann)
    cases = {
        "casa = 🏠, 2+2=4; owl": [["casa", "🏠"], ["2+2", "4"], ["owl"]],
        "1. hi, you = hola,\n\n2. y=x = a line": [["hi, you", "hola"], ["y=x", "a line"]],
        "casa\thouse\r\nel perro\tthe dog\r\n": [["casa", "house"], ["el perro", "the dog"]],
        "a=1 b=2": [["a", "1"], ["b", "2"]],
        "<=, =, 1,000": [["<="], ["="], ["1,000"]],
    }
    script = "/games/tompkin/web/own-cards/split-words.js"
    split = f"async (all) => all.map((await import('{script}')).splitSets)"
    assert host.evaluate(split, [*cases]) == [*cases.values()]
    tap(host, "Use your own words or emoji")
    host.get_by_label("In place of the characters").fill("casa = 🏠\n2 + 2 = 4")
    tap(host, "Use these")
    party.settle()
    ann.do("start")
    state = party.room.state
    (house,) = (position for position in state.partners if state.layout[position] == "casa")
    card(host, house).click()
    says(host, "Find the card that goes with it")
    expect(card(host, house).locator(".front")).to_have_text("🏠")
    assert "casa" not in host.locator("body").inner_text()
