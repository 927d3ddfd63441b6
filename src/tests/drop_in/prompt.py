"""Types at the prompt and the debugger of the interpreter that is named, on a pseudo-terminal."""

import os
import pty
import re
import signal
import sys
import tempfile

UP, CTRL_A, CTRL_C, CTRL_D = "\x1bOA", "\x01", "\x03", "\x04"
# The keys, and what must then appear. No answer is part of what is typed.
PROMPT = [
    ("", ">>>"),
    ("def double(n):\rreturn 2 * n\r\rdouble(21)\r", "42.*>>>"),
    (f"{UP}{CTRL_A}1000 + \r", "1042.*>>>"),
    ("doub\tNone)\r", "line 2, in double.*TypeError.*>>>"),
    ("unfinished", "unfinished"),
    (CTRL_C, "KeyboardInterrupt.*>>>"),
    ("print('LOOP'.lower()); any(x for x in iter(int, 1))\r", "loop"),
    (CTRL_C, "KeyboardInterrupt.*>>>"),
    ("help(double)\r", "Help on function double.*>>>"),
]
DEBUGGER = [
    ("", r"\(Pdb\)"),
    ("p gree\t.upper()\r", r"HELLO.*\(Pdb\)"),
    (f"{UP}.title()\r", r"Hello.*\(Pdb\)"),
]


def expect(terminal: int, pattern: str) -> None:
    seen = ""
    signal.alarm(60)
    while not re.search(pattern, re.sub(r"\x1b\[[?\d;]*\w", "", seen), re.DOTALL):
        seen += os.read(terminal, 4096).decode(errors="replace")
    print("saw", pattern, flush=True)


def converse(arguments: list[str], dialogue: list[tuple[str, str]]) -> None:
    child, terminal = pty.fork()
    if child == 0:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.execv(sys.argv[1], [sys.argv[1], *arguments])
    for keys, answer in dialogue:
        os.write(terminal, keys.encode())
        expect(terminal, answer)
    os.write(terminal, CTRL_D.encode())
    assert os.waitpid(child, 0)[1] == 0


with tempfile.TemporaryDirectory() as home:
    history = os.path.join(home, "history")
    os.environ.update(TERM="xterm", MANPAGER="cat", PYTHON_HISTORY=history, COLUMNS="99")
    converse(["-q"], PROMPT)
    with open(history) as file:
        assert "1000 + double(21)" in file.read()
    converse(["-c", "import pdb; greeting = 'hello'; pdb.run('pass')"], DEBUGGER)
