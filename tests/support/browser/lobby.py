"""Makes and joins tables through the page, as friends do."""

from playwright.sync_api import expect

from tests.support.browser.player import DESKTOP, press


def insecure(url):
    return url.replace("127.0.0.1", "reef.test")


def sit(page, name):
    page.locator(".lobby input[autocomplete=nickname]").fill(name)
    press(page, "Sit down")
    expect(page.locator(".lobby .rows")).to_contain_text(name)


def host_table(visit, url, title="Snorkeling"):
    host = visit(url, DESKTOP)
    host.get_by_role("article", name=title).get_by_text("Play with friends").click()
    host.get_by_label("Your name").fill("Ann")
    press(host, "Make the table")
    return host


def in_menu(page, name, action):
    """Opens the menu, and presses a button in someone's row."""
    press(page, "Menu")
    row = page.get_by_role("dialog").get_by_role("listitem").filter(has_text=name)
    row.get_by_role("button", name=action, exact=True).click()


def give_name(page, name):
    page.get_by_role("dialog").get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def say(page, text):
    page.get_by_label("Your message").fill(text)
    press(page, "Send")


def go_home(page):
    page.get_by_role("link", name="Home").click()
