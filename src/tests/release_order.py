"""Prints the order in which an instruction's operands die, before, as and after it specialises."""

import itertools

SETUP = """
class D:
    def __init__(self, name="self"): self.name = name if isinstance(name, str) else "made"
    def __del__(self): log.append(vars(self).get("name", "unmade"))
    def __add__(self, other): return 0
    def __lt__(self, other): return 0
    def __getitem__(self, key): return 0
    def __iter__(self): return iter(())
    def __contains__(self, item): return 0
    def method(self, x, y): pass
    @property
    def computed(self): return 0
class Pair:
    def __init__(self, x, y): pass
class Slotted:
    __slots__ = ("x",)
    def __init__(self): self.x = D("old")
def plain(x, y): pass
def defaults(x, y=0, z=0): pass
def starred(*args, **kwargs): pass
def failing(x, y): raise ValueError
def generator(x):
    yield D("yielded")
def delegating(x):
    yield from generator(x)
"""
CALLABLES = """D Pair plain defaults starred failing generator D().method len isinstance type str
tuple id divmod sorted max slice range getattr [D()].append [D()].count [D()].insert [D()].copy
[D()].sort {0:D()}.get list.append itertools.chain"""
ARGUMENTS = ["A", "A, B", "A, B, C", "A, y=B", "A, B, wrong=C"]
STATEMENTS = [
    *("A + B", "A < B", "A[B]", "A in B", "not A", "A.name", "A.computed", "A.missing"),
    *("[A][0]", "[A][1]", "(A, B)[0]", "{0: A}[0]", "{0: A}[B]", "[A, B][:1]", "[A] + [B]"),
    *("A in {B}", "A in {0: B}", "not [A]", "Slotted().x"),
    *("[A][0] = B", "[A][1] = B", "{0: A}[0] = B", "{A: 0}[B] = C", "A.x = B", "Slotted().x = A"),
    *("x, x = A, B", "x, x = tuple([A, B])", "x, x = list([A, B])", "x, x = [A, B, C] * 1"),
    *(f"for x in {it}: pass" for it in ["[A] * 1", "(A, B)", "generator(A)", "delegating(A)"]),
]

calls = [f"{f}({args})" for f, args in itertools.product(CALLABLES.split(), ARGUMENTS)]
for statement in STATEMENTS + calls:
    source = statement.translate({ord(name): f"D('{name}')" for name in "ABC"})
    log: list[str] = []
    names = {"log": log, "itertools": itertools}
    exec(f"{SETUP}def run():\n try:\n  {source}\n except Exception: pass", names)
    for _ in range(4):
        eval("run()", names)
        log.append("|")
    print(statement, *log)
