"""play24, through a real pseudo-terminal and through pipes."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time

import pytest

from harness import BUILD, waits

PLAY24 = str(BUILD / "bin" / "play24")
STATUS = r"Lives (\d+)  Score (\d+)  Cards: ([^\r\n]+)\r?\n"


def play24(*arguments, keys=b"", cwd=None):
    done = subprocess.run([PLAY24, *arguments], input=keys, cwd=cwd, capture_output=True, timeout=60)
    return done.returncode, (done.stdout + done.stderr).decode()


def solution_of(cards):
    return play24("solve", cards)[1].splitlines()[1]


def recorded_scores(folder):
    return [int(line.split("\t")[0]) for line in (folder / "TopList.txt").read_text().splitlines()]


class Terminal:
    """The game on a pseudo-terminal of 40 columns, which is its controlling terminal."""

    def __init__(self, folder, arguments):
        self.keyboard, self.device = os.openpty()
        fcntl.ioctl(self.device, termios.TIOCSWINSZ, struct.pack("4H", 24, 40, 0, 0))
        self.settings = termios.tcgetattr(self.device)
        self.unread = b""
        self.game = subprocess.Popen(
            [PLAY24, "--seed", "1", *arguments], cwd=folder, stdin=self.device, stdout=self.device, stderr=self.device,
            start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))

    def type(self, keys):
        os.write(self.keyboard, keys.encode())

    def expect(self, pattern):
        deadline = time.monotonic() + 30
        while not (match := re.search(pattern.encode(), self.unread)):
            ready = select.select([self.keyboard], [], [], max(0, deadline - time.monotonic()))[0]
            assert ready, f"no {pattern!r} in {self.unread!r}"
            self.unread += os.read(self.keyboard, 4096)
        self.unread = self.unread[match.end():]
        return [group.decode() for group in match.groups()]

    def next_hand(self, lives, score):
        shown_lives, shown_score, cards = self.expect(STATUS)
        assert (int(shown_lives), int(shown_score)) == (lives, score)
        return cards

    def expect_end(self, score):
        self.expect(rf"Final score: {score}\r\n")
        assert self.game.wait(30) == 0
        assert termios.tcgetattr(self.device) == self.settings

    def close(self):
        self.game.kill()
        self.game.wait()
        os.close(self.keyboard)
        os.close(self.device)


@pytest.fixture
def start(tmp_path):
    terminals = []

    def start_game(*arguments):
        terminals.append(Terminal(tmp_path, arguments))
        return terminals[-1]

    yield start_game
    for terminal in terminals:
        terminal.close()


def test_a_whole_game(start, tmp_path):
    terminal = start("--name", "student-01")
    terminal.type(solution_of(terminal.next_hand(3, 0)) + "\r")
    terminal.expect("Right!")
    for lives, answer, reason in [(3, "24", "wrong cards"), (2, "(", "bad syntax"), (1, "A+A+A+A", "wrong cards")]:
        cards = terminal.next_hand(lives, 1)
        terminal.type(answer + "\r")
        assert terminal.expect(rf"No, {reason}.*One solution: (\S+)\r") == [solution_of(cards)]
    terminal.expect_end(1)
    terminal.expect(r"1\. +1  \d{4}-\d\d-\d\d  student-01")
    assert recorded_scores(tmp_path) == [1]


@waits
def test_the_time_out_fires_while_the_player_is_typing(start):
    terminal = start("--seconds", "3", "--lives", "2")
    terminal.next_hand(2, 0)
    terminal.type("(1+")
    terminal.expect(r"\[ [12]s\] > \(1\+")
    terminal.expect(r"\[ 0s\] > \(1\+.*\n.*Time is up\. One solution: \S+")
    terminal.type("\r")  # too late, and no answer to the next hand
    terminal.type(solution_of(terminal.next_hand(1, 0)) + "\r")
    terminal.next_hand(1, 1)
    terminal.expect("Time is up")
    terminal.expect_end(1)


@waits
def test_typing_does_not_hold_the_clock(start):
    terminal = start("--seconds", "1", "--lives", "1")
    deadline = time.monotonic() + 30
    while terminal.game.poll() is None:
        assert time.monotonic() < deadline
        terminal.type("(")
        time.sleep(0.1)
        if select.select([terminal.keyboard], [], [], 0)[0]:
            terminal.unread += os.read(terminal.keyboard, 65536)
    terminal.expect("Time is up")


def test_editing_keys_and_other_spellings(start):
    terminal = start()
    answer = solution_of(terminal.next_hand(3, 0))
    for plain, other in {"13": "k", "12": "q", "11": "j", "*": "×", "/": "÷", "(": "（", ")": "）"}.items():
        answer = answer.replace(plain, other)
    terminal.type("\r")
    terminal.expect("The line is empty")
    terminal.type(f"junk\x15（{answer}）×\x7f\x1b[D = 24\r")
    terminal.expect("Right!")
    terminal.next_hand(3, 1)


def test_a_long_line_does_not_wrap(start):
    terminal = start()
    terminal.next_hand(3, 0)
    terminal.type("(" * 100 + "K")
    assert len(terminal.expect(r"\r([^\r]*K)\x1b\[K")[0]) == 39


@pytest.mark.parametrize("keys", ["\x03", "(1+\x03", "\x04", "\x1c"])
def test_ctrl_c_and_end_of_input_record_the_score(start, tmp_path, keys):
    terminal = start()
    terminal.type(solution_of(terminal.next_hand(3, 0)) + "\r")
    terminal.next_hand(3, 1)
    terminal.type(keys)
    terminal.expect_end(1)
    assert recorded_scores(tmp_path) == [1]


def test_a_closed_window_records_the_score(start, tmp_path):
    terminal = start()
    terminal.next_hand(3, 0)
    terminal.game.send_signal(signal.SIGHUP)
    terminal.expect_end(0)
    assert recorded_scores(tmp_path) == [0]


def test_any_bytes_through_a_pipe(tmp_path):
    keys = b"\xff\x00\x1b[2J\n" + b"(" * 20000 + b"\n" + b"9" * 50
    code, output = play24("--lives", "5", keys=keys, cwd=tmp_path)
    assert code == 0
    assert output.count("No, ") == 3 and "\x1b" not in output
    assert recorded_scores(tmp_path) == [0]


def test_a_seed_deals_the_same_solvable_hands(tmp_path):
    def hands(seed):
        output = play24("--seed", seed, "--lives", "30", keys=b"x\n" * 30, cwd=tmp_path)[1]
        return [status[2] for status in re.findall(STATUS, output)]

    assert hands("7") == hands("7") != hands("8")
    assert len(hands("7")) == 30
    assert not any("no solution" in play24("solve", cards)[1] for cards in hands("7"))


@pytest.mark.parametrize("encoding, newline, shown", [
    ("utf-8", "\n", "第二名"), ("utf-8-sig", "\r\n", "第二名"), ("utf-16", "\r\n", "第二名"),
    ("gbk", "\r\n", "\\xb5ڶ\\xfe\\xc3\\xfb"),  # No encoding is guessed.
])
def test_a_damaged_top_list_keeps_its_good_lines(tmp_path, encoding, newline, shown):
    lines = ["2\t2026-01-01\t第二名", "not a score", "9\t2026-01-02\tbest", "4\t2026-0"]
    (tmp_path / "scores").write_bytes(newline.join(lines).encode(encoding))
    for games in (1, 2):
        code, output = play24("--file", "scores", "--name", "new\nline", cwd=tmp_path)
        assert code == 0
        assert re.findall(r"\d\. +(\d+)  \S+  (.*)", output) == [
            ("9", "best"), ("2", shown), *[("0", "new\\nline")] * games]
        assert "Skipped 2 damaged lines" in output
    kept = (tmp_path / "scores").read_bytes()
    assert b"not a score" in kept and "第二名".encode("gbk" if encoding == "gbk" else "utf-8") in kept


def test_games_that_end_together_all_count(tmp_path):
    games = [subprocess.Popen([PLAY24], cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
             for _ in range(12)]
    assert [game.wait(60) for game in games] == [0] * 12
    assert recorded_scores(tmp_path) == [0] * 12
    assert len(re.findall(r"^ +\d+\. ", play24(cwd=tmp_path)[1], re.MULTILINE)) == 10


def test_a_score_that_cannot_be_recorded_is_still_shown(tmp_path):
    code, output = play24("--file", "no/folder/scores", cwd=tmp_path)
    assert code == 1
    assert "Final score: 0" in output and "cannot record the score in no/folder/scores" in output


def test_solve():
    assert play24("solve", "3", "3", "8", "8") == (0, "3 3 8 8: 1 solution\n8/(3-8/3)\n")
    assert play24("solve", "a 1 A a") == (0, "A A A A: no solution\n")
    assert len(play24("solve", "A", "2", "3", "4")[1].splitlines()) == 5
    heading = play24("solve", "--seed=5")[1]
    assert heading == play24("solve", heading.split(":")[0])[1]


@pytest.mark.parametrize("arguments, message", [
    ("solve 1 2 3", "a hand has four cards"),
    ("solve 1 2 3 14", "'14' is not a card"),
    ("--lives 0", "--lives takes a whole number from 1 to 1000"),
    ("--seconds", "--seconds needs a value"),
    ("--second 5", "did you mean --seconds?"),
    ("slove", "unknown command 'slove'"),
])
def test_a_wrong_command_line(tmp_path, arguments, message):
    code, output = play24(*arguments.split(), cwd=tmp_path)
    assert code == 2 and message in output
    assert not list(tmp_path.iterdir())
