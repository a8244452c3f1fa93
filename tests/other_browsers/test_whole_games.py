"""A host plays to the end, and a member of the audience plays along. The rest have only sockets."""

from contextlib import closing

import pytest
from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.moves import a_set, hand_in
from tests.waiting import PATIENCE

pytestmark = pytest.mark.slow


def until(driver, condition):
    wait = WebDriverWait(driver, PATIENCE, 0.05, ignored_exceptions=[WebDriverException])
    try:
        return wait.until(lambda _: condition())
    except TimeoutException:
        pytest.fail(f"Waited in vain at:\n{driver.find_element(By.ID, 'app').text}")


def find(driver, css):
    return until(driver, lambda: driver.find_element(By.CSS_SELECTOR, css))


def click(driver, css):
    until(driver, lambda: driver.find_element(By.CSS_SELECTOR, css).click() or True)


def press(driver, css):
    """By keyboard, which may follow one press with the next at once."""
    until(driver, lambda: driver.find_element(By.CSS_SELECTOR, css).send_keys(Keys.ENTER) or True)


def caught_up(driver, server, code):
    server.settle()
    find(driver, f'html[data-step="{server.room(code).step}"]')


def token_of(driver):
    return driver.execute_script("return JSON.parse(localStorage['matchnight.token'])")


def overflow(driver):
    return driver.execute_script("return document.documentElement.scrollWidth - innerWidth")


def start(driver, server, game, guests):
    driver.get(server.url)
    click(driver, f'a[href="#{game}"]')
    name = find(driver, "input[name=name]")
    name.clear()
    name.send_keys("Ann", Keys.ENTER)
    find(driver, ".lobby")
    driver.execute_script(
        "window.faults = []; addEventListener('error', (e) => faults.push(e.message));"
        "addEventListener('securitypolicyviolation', (e) => faults.push(e.blockedURI));"
    )
    code = driver.current_url.rpartition("/")[2]
    players = [server.join(code, guest) for guest in guests]
    server.connect(code, token_of(driver)).do("ate_last", person="p1")
    until(driver, lambda: guests[-1] in find(driver, ".seats").get_property("textContent"))
    click(driver, ".dock .primary")
    press(driver, ".lesson button.plain")
    find(driver, ".play")
    return code, players


def sees_the_win(driver):
    until(driver, lambda: "Ann" in driver.find_element(By.CSS_SELECTOR, ".results h1").text)
    assert overflow(driver) <= 0
    assert driver.execute_script("return faults") == []


def test_a_whole_game_of_match_me(driver, server):
    code, guests = start(driver, server, "matchme", ["Bob", "Cy"])
    bob = guests[0]
    while not server.room(code).winners:
        find(driver, "input[name=answer]").send_keys("jam", Keys.ENTER)
        hand_in(guests, ["jams", "tar"])
        find(driver, ".handed-in")
        until(driver, lambda: not driver.find_elements(By.CSS_SELECTOR, ".sending"))
        while bob.sync().phase not in ("scored", "finished"):
            server.advance_to_alarm()
        caught_up(driver, server, code)
        if bob.phase == "scored":
            reader = [one for one in guests if "matchme.turn_card" in one.sync().hand["actions"]]
            reader[0].do("matchme.turn_card") if reader else press(driver, ".dock .primary")
            bob.until(lambda: bob.phase == "answering")
    sees_the_win(driver)


def test_a_whole_game_of_tompkin_shows_its_faces_without_a_request(driver, server):
    code, (bob,) = start(driver, server, "tompkin", ["Bob"])
    drawn = "return document.querySelector('.card.up use')?.getBBox().width"
    first, *others = a_set(server.room(code))
    click(driver, f'[data-position="{first}"]')
    until(driver, lambda: driver.execute_script(drawn))
    assert find(driver, ".card.up use").get_dom_attribute("href").startswith("#")
    while not server.room(code).winners:
        step = server.room(code).step
        for position in others:
            press(driver, f'[data-position="{position}"]')
        bob.until(lambda step=step: bob.step > step)
        caught_up(driver, server, code)
        others = server.room(code).winners or a_set(server.room(code))
    sees_the_win(driver)


def test_a_member_of_the_audience_answers_bets_and_sees_how_they_did(driver, server):
    ann, bob = server.party("matchme", "Ann", "Bob")
    ann.do("open_audience", open=True)
    ann.do("start")
    driver.get(f"{server.url}{ann.code}?audience")
    find(driver, "input[name=answer]").send_keys("Socks", Keys.ENTER)
    find(driver, ".handed-in")
    press(driver, ".chip-picker button")

    def bet_has_arrived():
        with closing(server.member(ann.code, token_of(driver))) as second_tab:
            return second_tab.member["choice"] == "match"

    until(driver, bet_has_arrived)
    for _ in range(2):
        server.member(ann.code).do("audience.answer", text="socks")
    hand_in([ann, bob], ["jam", "jam"])
    while ann.sync().phase != "scored":
        server.advance_to_alarm()
    find(driver, ".own-bet.right")
    assert find(driver, "main h1").text == "Top answer! You and 2 others."
    assert overflow(driver) <= 0
