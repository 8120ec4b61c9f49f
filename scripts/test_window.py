#!/usr/bin/python3
"""The real binary in a real window, with real key events. Build it first."""

import contextlib
import json
import re
import shutil
import tempfile
import time
import unittest
from pathlib import Path

from gi.repository import Gio

from desktop import App, Atspi, GLib, desktop, history, keys, run, saved_game, wait_for, wake_ups

KEYPAD = dict(zip("789456123", ["79", "80", "81", "83", "84", "85", "87", "88", "89"], strict=True))
TOP_ROW = {str(digit): str(9 + digit) for digit in range(1, 10)}
FRIEND = "[tictactoe]\nopponent = 'friend'\nfirst = 'you'\n"
RESULTS = ("You win", "You lose", "Draw")

PORTAL = """<node><interface name="org.freedesktop.portal.Settings"><method name="Read">
<arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method></interface></node>"""

DESKTOP = contextlib.ExitStack()


def setUpModule():
    DESKTOP.enter_context(desktop())
    unittest.addModuleCleanup(DESKTOP.close)


def play_pig(app, roll, hold):
    """Plays one turn to a goal of 2, which its first roll decides."""
    roll()
    if app.expect("Hold now to win", "You lose").startswith("Hold"):
        hold()
    return app.expect(*RESULTS)


def play_tictactoe(app, mark):
    while app.expect("Your move", *RESULTS) == "Your move":
        square = next(name for name in app.names() if name.endswith(": empty"))
        mark(square[len("Square ")])
        app.expect(square.replace("empty", "X"))


class Window(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def state(self):
        return json.loads((self.folder / "state.json").read_text())

    def has_zoom(self, zoom):
        path = self.folder / "settings.toml"
        return path.exists() and f"zoom = {zoom}\n" in path.read_text()

    def computer(self):
        path = self.folder / "computer.json"
        return json.loads(path.read_text()) if path.exists() else {}

    def play_everything_by_keyboard(self, app):
        """Plays both games and the daily game, and returns how the daily game ended."""
        # Nobody rolls past a win, and a 1 ends the turn, so rolling and holding ends any game.
        for switch in ("ctrl+1", "d"):
            keys(switch)
            app.expect("Roll")
            while not app.expect("Roll", "Review").startswith("Review"):
                keys("r", "h")
                time.sleep(0.5)
        daily_result = app.expect(*RESULTS)
        keys("ctrl+2")
        app.expect("Square 5")
        play_tictactoe(app, keys)
        keys("ctrl+1")
        return "won" if daily_result.startswith("You win") else "lost"

    def test_two_players_play_everything_by_keyboard_through_a_restart(self):
        def press(*names):
            for name in names:
                keys(name)
                time.sleep(0.5)

        with App(self.folder, "[pig]\nturns = 1\n") as app:
            app.expect("Player: Player 1")
            press("ctrl+p", "Tab", "Return", *"Mia", "Return", *"Dad", "Return", "Return")
            app.expect("Player: Dad")
            dads_result = self.play_everything_by_keyboard(app)
            (dad,) = (self.folder / "players").iterdir()
            wait_for("Dad's games on the disk", lambda: len(history(dad)) == 3)

        with App(self.folder) as app:
            app.expect("Who is playing?")
            press("Return")
            app.expect(f"Dad: {dads_result}")
            app.expect("Play as Mia")
            press("ctrl+p", "shift+Tab", "Return")
            app.expect("Player: Mia")
            self.play_everything_by_keyboard(app)
            app.expect(f"Dad: {dads_result}")
            wait_for("Mia's games on the disk", lambda: len(history(self.folder)) == 3)
        self.assertEqual(len(history(dad)), 3)

        with App(self.folder, flags=["--player", "dad"]) as app:
            app.expect("Player: Dad")

    def test_both_games_and_the_settings_are_there_after_a_restart(self):
        with App(self.folder, "[pig]\nturns = 1\n") as app:
            app.expect("Rules: 100 in 1")
            keys("ctrl+comma")
            app.expect("Goal, as a number")
            next(element for name, element in app.elements() if name == "Goal, as a number").grab_focus()
            time.sleep(0.5)
            keys("2", "Return", "Escape")
            app.expect("Rules: 2 in 1")
            won = play_pig(app, lambda: keys("Return"), lambda: keys("h")).startswith("You win")
            keys("ctrl+2")
            app.expect("Square 5")
            play_tictactoe(app, keys)
            wait_for("both games on the disk", lambda: len(history(self.folder)) == 2)
            result = app.expect(*RESULTS)

        with App(self.folder) as app:
            app.expect(f"You, X: {int(result == 'You win!')} win")
            app.expect(f"Classic, O: {int(result == 'You lose')} win")
            keys("ctrl+1")
            app.expect("Rules: 2 in 1")
            app.expect("Best: 1 turn" if won else "No win yet")
            keys("ctrl+3")
            app.expect("Played: 1")
            app.expect(f"Won: {int(won)}")

    def mark_every_square(self, app, key_codes):
        for digit, mark in zip("519328746", "XOXOXOXOX", strict=True):
            keys(key_codes[digit])
            wait_for(
                f"{mark} on {digit}",
                lambda d=digit, m=mark: any(re.fullmatch(f"Square {d}, .*: {m}", name) for name in app.names()),
            )
        app.expect("Draw")
        keys("n")
        app.expect("X to move")

    def test_digits_work_on_the_keypad_with_num_lock_off_and_on_and_on_any_top_row(self):
        self.addCleanup(run, "setxkbmap", "us")
        with App(self.folder, FRIEND) as app:
            app.press("Tic-tac-toe")
            app.expect("X to move")
            for _ in ("off", "on"):
                self.mark_every_square(app, KEYPAD)
                keys("Num_Lock")
            run("setxkbmap", "fr")
            self.mark_every_square(app, TOP_ROW)

    def test_a_held_key_acts_once_and_caps_lock_does_not_matter(self):
        with App(self.folder) as app:
            app.expect("Roll")
            keys("Caps_Lock")
            run("xdotool", "keydown", 27, "sleep", 1.5, "keyup", 27, "key", "Caps_Lock")
            app.expect(*(f"Die: {face}" for face in range(1, 7)))
            self.assertEqual(len(saved_game(self.folder, "pig")["moves"]), 1)

    def test_both_games_can_be_played_and_heard_through_at_spi_alone(self):
        heard = []
        listener = Atspi.EventListener.new(lambda event: heard.append(event.any_data))
        listener.register("object:announcement")
        self.addCleanup(listener.deregister, "object:announcement")
        with App(self.folder, "[pig]\ngoal = 2\nturns = 1\n") as app:
            play_pig(app, lambda: app.press("Roll"), lambda: app.press("Hold"))
            app.press("Tic-tac-toe")
            app.expect("Square 5")
            play_tictactoe(app, lambda digit: app.press(f"Square {digit}"))
            wait_for("both games on the disk", lambda: len(history(self.folder)) == 2)
            time.sleep(0.5)
            while GLib.MainContext.default().iteration(False):
                pass
        pig, tictactoe = history(self.folder)
        spoken = " ".join(heard)
        self.assertIn(f"Rolled {pig['moves'][0]}", spoken)
        self.assertEqual("".join(re.findall(r"took square (\d)", spoken)), tictactoe["moves"])
        self.assertEqual(len(re.findall("|".join(RESULTS), spoken)), 2)

    def test_a_duel_can_be_played_through_at_spi_alone(self):
        with App(self.folder, "[duel]\ngoal = 10\nopponent = 'perfect'\n") as app:
            app.press("Race")
            app.expect("Your turn")
            while not history(self.folder):
                names = app.names()
                if "Your turn" in names:
                    app.press("Hold" if "Hold now to win!" in names else "Roll")
                time.sleep(0.5)
            app.expect(*RESULTS)
        (duel,) = history(self.folder)
        self.assertEqual((duel["v"], duel["game"], duel["opponent"]), (2, "duel", "perfect"))

    def test_a_race_of_three_can_be_set_up_and_played_through_at_spi_alone(self):
        with App(self.folder, "[duel]\ngoal = 10\n") as app:
            for control in ["Race", "Who is racing?", "Add a guest", "Done"]:
                app.press(control)
                time.sleep(0.5)
            app.expect("Racer Guest: 0 points")
            while not history(self.folder):
                names = app.names()
                if "Turn: Player 1" in names or "Turn: Guest" in names:
                    app.press("Hold" if "Hold now to win!" in names else "Roll")
                time.sleep(0.5)
            app.expect("The race is over")
        (race,) = history(self.folder)
        self.assertEqual([racer["kind"] for racer in race["players"]], ["player", "guest", "classic"])

    def test_an_idle_or_minimised_window_does_not_wake(self):
        def assert_asleep(app):
            def slept_for_a_second():
                before = wake_ups(app.process.pid, app.process.pid)
                time.sleep(1)
                return wake_ups(app.process.pid, app.process.pid) == before

            wait_for("the window to sleep", slept_for_a_second, seconds=8)

        with App(self.folder) as app:
            app.expect("Roll")
            for tab in "321":
                keys(f"ctrl+{tab}")
                assert_asleep(app)
            run("xdotool", "key", "r", "windowminimize", app.window)
            assert_asleep(app)

    def test_a_second_copy_says_so_and_writes_nothing(self):
        def files():
            return {path.name: path.stat().st_mtime_ns for path in self.folder.iterdir()}

        with App(self.folder) as first:
            first.expect("No win yet")
            time.sleep(1)
            before = files()
            with App(self.folder) as second:
                second.expect("Pig-Tac-Toe is already open")
                keys("Return")
                self.assertEqual(second.process.wait(30), 1)
            self.assertEqual(files(), before)

    def test_the_system_theme_follows_the_desktop_portal(self):
        name, path = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
        bus, dark = Gio.bus_get_sync(Gio.BusType.SESSION), GLib.Variant("v", GLib.Variant("u", 1))
        interface = Gio.DBusNodeInfo.new_for_xml(PORTAL).interfaces[0]
        served = bus.register_object(path, interface, lambda *call: call[-1].return_value(GLib.Variant("(v)", [dark])))
        self.addCleanup(bus.unregister_object, served)
        # Where a real portal is installed, an earlier test has started it.
        self.addCleanup(Gio.bus_unown_name, Gio.bus_own_name_on_connection(bus, name, Gio.BusNameOwnerFlags.REPLACE))

        def page_is(colour):
            while GLib.MainContext.default().iteration(False):
                pass
            return colour in run("import", "-window", app.window, "-crop", "1x1+4+4", "-depth", 8, "txt:-")

        with App(self.folder) as app:
            wait_for("the dark theme", lambda: page_is("#19161E"))
            light = GLib.Variant("(ssv)", ["org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 2)])
            bus.emit_signal(None, path, interface.name, "SettingChanged", light)
            wait_for("the light theme", lambda: page_is("#FAF6F1"))

    def test_the_language_is_the_one_that_the_system_shows(self):
        for variables, word in [
            (["LANG=de_AT.UTF-8"], "Würfeln"),
            (["LANG=de_DE.UTF-8", "LC_MESSAGES=ja_JP.UTF-8"], "Roll"),
            (["LANG=en_US.UTF-8", "LANGUAGE=ca:zh_CN", "LC_TIME=fr_FR.UTF-8"], "掷骰"),
        ]:
            with App(self.folder, wrapper=["env", *variables]) as app:
                app.expect(word)

    def expect_size(self, app, is_right):
        def has_it():
            box = dict(line.split("=") for line in run("xdotool", "getwindowgeometry", "--shell", app.window).split())
            return is_right(int(box["WIDTH"]), int(box["HEIGHT"]))

        wait_for("the window to have its size", has_it, seconds=10)

    def test_a_window_larger_than_the_screen_opens_on_it(self):
        (self.folder / "state.json").write_text('{"v": 1, "window_size": [3800, 2100]}')
        with App(self.folder) as app:
            self.expect_size(app, lambda width, height: width <= 1400 and height < 950)

    def test_a_maximised_window_comes_back_maximised(self):
        (self.folder / "state.json").write_text('{"v": 1, "window_size": [700, 500], "maximized": true}')
        with App(self.folder) as app:
            self.expect_size(app, lambda width, _: width == 1400)
            keys("ctrl+minus")
            wait_for("the zoom to be saved", lambda: self.has_zoom(0.9))
            wait_for("the window to be saved", lambda: self.computer().get("maximized"))
            self.assertEqual((self.computer()["maximized"], self.computer()["window_size"]), (True, [700, 500]))

    def test_the_window_grows_for_a_larger_size(self):
        with App(self.folder) as app:
            for control in ["Settings", "Size: 100%", "200%"]:
                app.press(control)
            self.expect_size(app, lambda width, _: width >= 1360)
            app.expect("Size: 200%")

    def test_ctrl_plus_zooms_on_a_swiss_keyboard_and_altgr_makes_no_move(self):
        self.addCleanup(run, "setxkbmap", "us")
        run("setxkbmap", "ch")
        with App(self.folder, FRIEND) as app:
            app.press("Tic-tac-toe")
            app.expect("X to move")
            run("xdotool", "keydown", 108, 11, "keyup", 11, 108, "keydown", 37, 50, 10, "keyup", 10, 50, 37)
            wait_for("a step of zoom", lambda: self.has_zoom(1.1), seconds=10)
            self.assertEqual((self.state()["tab"], saved_game(self.folder, "tictactoe")["moves"]), ("tictactoe", ""))

    def test_each_ctrl_plus_zooms_though_shift_is_let_go_first(self):
        with App(self.folder) as app:
            app.expect("Roll")
            for _ in range(3):
                run("xdotool", "keydown", 37, 50, 21, "keyup", 50, 21, 37)
            wait_for("three steps of zoom", lambda: self.has_zoom(1.3), seconds=10)


if __name__ == "__main__":
    unittest.main()
