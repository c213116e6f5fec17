"""An evening with phones: the real window, and players in a real browser. All traffic stays on loopback."""

from functools import partial

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit

from dicebeast import Edit, Encounter, Lineup, LiveStatus, Recruit, Team, Trainer
from dicebeast.content.encounter import FIRST_BATTLE
from dicebeast.content.records import Creature, Item
from dicebeast.system_list import SYSTEMS
from dicebeast_desktop.web.seat_server import SeatServer
from helpers.seats import host_of
from helpers.window.battle_page import log_of, play_one_click, side, table_of
from helpers.window.browser import start_chromium
from helpers.window.clicks import click, control, find_button, top_dialog, words_on
from helpers.window.phones import Phone

MARKUP = "<img src=x> & Co"
PLAYERS = {"Hazel": "mosslet", "Juniper": "puddlefin", "Rowan": "zapwren", MARKUP: "cobblet"}


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    made = start_chromium(tmp_path_factory.mktemp("profile"))
    yield made
    made.quit()


@pytest.fixture(scope="module")
def spare_phones():
    """A window is slow to open, so the tests share them."""
    return []


@pytest.fixture
def new_phone(browser, spare_phones, qtbot):
    """new_phone(address) is a phone of 390 x 844 that has scanned it."""
    in_use = []

    def make(address, let_host_work=lambda: qtbot.wait(25)):  # QTest.qWait would stop the server's thread
        in_use.append(phone := spare_phones.pop() if spare_phones else Phone(browser, let_host_work))
        phone.let_host_work = let_host_work
        phone.resize(390, 844)
        phone.prefer(reduced_motion="reduce")
        return phone.open(address)

    yield make
    errors = [entry for entry in browser.get_log("browser") if entry["source"] != "network"]
    for phone in in_use:
        phone.browser.get("about:blank")
    # A window that has slept stays hidden, and a hidden page skips its animations and sounds.
    spare_phones += [phone for phone in in_use if not phone.run("return document.hidden")]
    assert not errors


def invite(window):
    window.workspace.controller.settings.reduced_motion = True  # or the board would be painted all through each wait
    click(window, "Invite players")
    return top_dialog(window)


def link(dialog, whose="For players"):
    links = control(dialog, "Link to show", QComboBox)
    links.setCurrentText(whose)
    links.activated.emit(links.currentIndex())
    return control(dialog, "Link", QLineEdit).text()


def set_option(dialog, words):
    dialog.tabs.setCurrentIndex(1)
    click(dialog, words)
    dialog.tabs.setCurrentIndex(0)


def start(window, campaign, encounter):
    window.show_campaign(campaign).controller.show_battle(campaign.battles.start(encounter, seed="phones"))
    return table_of(window).battle


def after_skipping(phone, find):
    """Waits for something that is shown only once the steps before it have played."""

    def skip_to_it():
        phone.run("document.querySelector('#prompt .skip')?.click()")
        return find()

    return phone.until(skip_to_it, "its turn")


def offered(phone):
    return after_skipping(phone, phone.choices)


def test_four_players_join_choose_at_once_and_keep_their_seats(window, make_campaign, new_phone):
    campaign = make_campaign("same")
    trainers = [Trainer(name=name) for name in PLAYERS]
    campaign.apply(Edit("Add", trainers))
    teams = [Team(trainer=each.id, recruits=[Recruit(species=PLAYERS[each.name], strength=8)]) for each in trainers]
    foe = Lineup(teams=[Team(recruits=[Recruit(species="cinderkit", strength=20)], player="random")])
    battle = start(window, campaign, Encounter(name="Four", home=Lineup(teams=teams), away=foe))
    dialog, phones = invite(window), []
    for name in PLAYERS:
        phones.append(new_phone(link(dialog)))
        phones[-1].tap(name)
        phones[-1].shows("Waiting for the GM to let you in.")
    click(dialog, "Let everyone in")
    hazel, juniper, rowan, last = phones
    stored_by_last = last.run("return {...localStorage}")

    # One tap each, in any order, and a change of mind.
    first, second, *_ = offered(rowan)
    rowan.tap(second)
    rowan.shows("Waiting for Hazel, Juniper and")
    rowan.tap(first)
    rowan.shows(first, ".question.sealed")
    hazel.tap(offered(hazel)[0], "Take back")
    hazel.shows("What will Mosslet do?")
    assert list(battle.state.orders) == [2]
    assert last.run("return document.querySelector('img[src=x]')") is None and last.words(".who") == [MARKUP]

    # The connection drops while one phone sleeps. A tap made meanwhile on another arrives, once, when it is back.
    juniper.tap(offered(juniper)[0])
    juniper.shows("You can still change it.")
    juniper.sleep()
    steps = battle.cursor
    click(dialog, "Stop inviting")
    hazel.shows("Reconnecting…")
    hazel.tap(offered(hazel)[0])
    click(dialog, "Start inviting")
    hazel.shows("You can still change it.")
    assert battle.cursor == steps + 1

    # The sleeper misses the round, and is then where the others are. So is a page that is loaded again.
    last.until(lambda: not last.words(".offline"))
    last.tap(offered(last)[0])
    last.until(lambda: battle.state.round == 2)
    for phone in (hazel, rowan):
        phone.until(lambda phone=phone: not phone.words(".offline") and offered(phone))
    last.run("Object.assign(localStorage, arguments[0])", stored_by_last)  # the windows share it, as phones would not
    last.browser.refresh()
    offered(last)
    juniper.wake()
    for phone in phones:
        offered(phone)
        phone.shows("Round 2", "#banners")
        assert f"Zapwren uses {first}" in phone.run("return document.querySelector('#log').textContent")
        assert phone.words("[data-side='0'] .hp") == [f"{each.hp} / {each.max_hp}" for each in battle.state.active(0)]
        assert phone.fits()
    assert f"Zapwren uses {first}" in log_of(window)

    click(window, "Undo")
    last.shows("Round 1", "#banners")
    last.shows("What will Cobblet do?")


def test_a_fakemon_duel_is_secret_and_its_dice_are_the_players(window, make_campaign, new_phone):
    campaign = make_campaign("fakemon")
    first = campaign.get(Encounter, FIRST_BATTLE)
    rival = first.away.changed(teams=[first.away.teams[0].changed(player="person")])
    battle = start(window, campaign, first.changed(away=rival))
    dialog = invite(window)
    set_option(dialog, "Each player taps to roll")
    wren, hollis, spectator = (
        new_phone(link(dialog, f"For {who}")) for who in ("Wren alone", "Hollis alone", "spectators")
    )

    wren.tap("1", "Grit Spray")
    wren.shows("Grit Spray", ".question.sealed")
    spectator.shows("Waiting for Hollis")
    assert battle.state.orders[0].amount == 1
    assert "Grit Spray" not in "".join(phone.run("return document.body.innerHTML") for phone in (hollis, spectator))
    assert "Grit Spray" not in words_on(window) + log_of(window) and not spectator.choices()

    hollis.tap(offered(hollis)[0])
    live, rolled = table_of(window).client.live, []
    while wren.until(lambda: live.roll_owed or battle.state.round == 2) and (roll := live.roll_owed):
        rolled.append(phone := (wren, hollis)[battle.setup.entrants[roll.roller].team])
        after_skipping(phone, partial(phone.button, "Roll")).click()
        phone.until(lambda roll=roll: live.roll_owed is not roll)
    assert set(rolled) == {wren, hollis}
    after_skipping(spectator, lambda: not spectator.words(".skip"))
    spectator.shows("Grit Spray", "#log")


def test_real_dice_hold_and_reveal_reach_a_phone(window, fight, new_phone):
    battle = fight(side("mosslet"), side("cinderkit", player="random"))
    dialog = invite(window)
    set_option(dialog, "Each player rolls real dice, and types the result")
    phone = new_phone(link(dialog))
    phone.tap("Mosslet")
    phone.until(lambda: find_button(dialog, "Let in Mosslet")).click()
    offered(phone)
    assert [words.casefold() for words in phone.words(".plate .types")] == ["fire"]  # the foe's alone
    click(window, "Stage")
    stage = top_dialog(window)
    click(stage, "Hold screen")
    phone.shows("The GM is holding the screen.")
    assert "Cinderkit" not in phone.run("return document.body.innerHTML")
    click(stage, "Hold screen")

    phone.tap(offered(phone)[0])
    phone.shows("roll a d20")
    click(stage, "Reveal when I say")
    phone.tap("17")
    phone.until(lambda: "17" in log_of(window))
    assert battle.cursor > 1 and "Mosslet uses" not in phone.words("#log")[0]
    click(stage, "Reveal all")
    phone.shows("Mosslet uses", "#log")


def test_between_battles_the_gm_approves_changes_or_lets_them_through(window, make_campaign, new_phone):
    campaign = make_campaign("energy")
    mosslet = campaign.get(Creature, "wren-mosslet")
    campaign.apply(Edit("Note", [mosslet.changed(notes="It is a spy")]))
    window.show_campaign(campaign)
    dialog = invite(window)
    phone = new_phone(link(dialog, "For Ranger Wren alone"))
    phone.tap("See my team", "Shop", "Buy Potion", "More", "Buy for $600", "Party", "Mosslet", "Raise Speed")
    phone.until(lambda: find_button(window, "● Phones on\n2 to approve"))
    assert campaign.get(Trainer, "wren").money == 1500 and "spy" not in phone.run("return document.body.innerHTML")

    click(dialog, "Approve: Buy Potion ×2 for $600")
    click(dialog, "Decline: Raise Mosslet's Speed")
    phone.shows("Not approved: Raise Mosslet's Speed.")
    wren = campaign.get(Trainer, "wren")
    assert (wren.money, wren.bag["potion"], campaign.get(Creature, mosslet.id).stats) == (900, 3, mosslet.stats)

    set_option(dialog, "Let changes through without asking me")
    phone.tap("Raise Speed", "Learn a move", "Learn Sap Sip", "Back", "Move Mosslet later")
    phone.until(lambda: campaign.get(Trainer, "wren").party[1] == mosslet.id)
    trained = campaign.get(Creature, mosslet.id)
    assert (trained.stats.speed, trained.experience, trained.moves[-1]) == (26, 200 - 25, "sapsip")

    assert not phone.words(".panel")  # what a player asks for is no reward
    gifts = [campaign.get(Trainer, "wren").changed(money=1150), trained.changed(experience=500)]
    window.workspace.controller.apply(Edit("Reward", gifts))
    phone.shows("+$250", ".panel")
    phone.shows("500 experience to spend", ".panel")

    window.workspace.controller.start_battle(campaign.get(Encounter, FIRST_BATTLE))
    offered(phone)
    assert not phone.words(".panel")  # which would cover the battle


def test_a_player_uses_a_potion_swaps_a_move_and_reads_what_the_party_has_seen(window, make_campaign, new_phone):
    campaign = make_campaign("same", "gen4")
    hazel = campaign.get(Trainer, "hazel")
    lead = campaign.get(Creature, hazel.party[0]).changed(damage=5, moves=["tackle", "growl", "cut", "toxic"])
    campaign.apply(Edit("Set up", [lead]))
    window.show_campaign(campaign)
    dialog = invite(window)
    phone = new_phone(link(dialog, "For Scout Hazel alone"))
    set_option(dialog, "Let changes through without asking me")
    phone.tap("See my team", "Seen")
    phone.shows("3 seen, 3 caught")
    phone.tap("Bag")
    ball = campaign.get(Item, "ball").name
    phone.until(lambda: phone.button(f"Sell {ball}"))
    assert not phone.button(f"Use {ball}")
    phone.tap("Use Potion")
    phone.tap("Bulbasaur", "Party", "Bulbasaur", "Learn a move", "Learn Vine Whip")
    phone.tap("Forget Growl", within="#popup")
    phone.until(lambda: campaign.get(Creature, lead.id).moves == ("tackle", "vinewhip", "cut", "toxic"))
    assert campaign.get(Creature, lead.id).damage == 1


@pytest.fixture
def hosted(make_campaign, system):
    """The system's first battle, hosted with no window, and the link to its first seat."""
    campaign = make_campaign(system)
    host, seating = host_of(campaign, campaign.battles.start(campaign.get(Encounter, FIRST_BATTLE), seed="phones"))
    server = SeatServer(seating, ["127.0.0.1"], 0)
    yield host, f"http://127.0.0.1:{server.port}/{seating.lobby.own_link(host.live.battle.setup.teams[0].trainer)}/"
    server.stop()
    seating.close()


@pytest.mark.parametrize("system", list(SYSTEMS))
def test_every_system_fits_a_small_phone_and_takes_a_choice(hosted, new_phone):
    (host, address), battle = hosted, hosted[0].live.battle
    phone = new_phone(address, lambda: all(host.run_once(0.03) for _ in range(100)))
    choice, steps = offered(phone)[0], battle.cursor
    for size in ((740, 360), (1280, 720), (360, 640)):
        phone.resize(*size)
        assert phone.fits()
    loaded = phone.run("return performance.getEntriesByType('resource').filter(e => /[.](js|css)$/.test(e.name))")
    assert 0 < sum(each["decodedBodySize"] for each in loaded) < 300_000

    phone.tap(choice)
    if phone.words(".question h2") == [f"{choice}: choose one"]:
        phone.tap(phone.choices()[0])
    phone.until(lambda: battle.cursor > steps)


def test_a_phone_is_silent_until_its_player_turns_sound_on(window, make_campaign, new_phone):
    duel = Encounter(name="Duel", home=side("mosslet"), away=side("cobblet"))
    start(window, make_campaign("same"), duel)
    phone = new_phone(link(invite(window), "For spectators"))
    phone.until(lambda: phone.button("Sound"))
    assert not phone.run("return document.hidden")
    phone.run("window.played = 0; AudioBufferSourceNode.prototype.start = () => played++")
    assert phone.button("Sound").get_attribute("aria-pressed") == "false" and phone.fits()
    phone.tap("Sound")
    top_dialog(window).close()

    def play_on_until_heard():
        """A sound whose file comes late is dropped, so on a busy machine the first round may be silent."""
        if table_of(window).client.status is LiveStatus.OVER:
            controller = window.workspace.controller
            controller.show_battle(controller.campaign.battles.start(duel))
        elif "Waiting for" in phone.words("body")[0]:
            play_one_click(window)
        return phone.run("return played")

    phone.until(play_on_until_heard, "a sound")
