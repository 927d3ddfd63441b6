"""A tree with each kind of node in it, and a way to damage it in one place at a time."""

import ast

SOURCE = """\
@a
async def f[T: b = c, *U = d, **P = e](p: g, /, q: h = i, *r: j, s: k = l, **t: m) -> n:
    async for o in u: v
    else: w
    async with x as y: await z
    return aa
@ab
class C[T: ac](ad, k=ae): af
def g(): yield ag; yield from ah
type Alias[T: ai] = aj
while ak: del al
else: am = an
if ao: ap += aq
else: ar: at = au
for av in aw: raise ax from ay
with az: assert ba, bb
try: bc
except bd: be
else: bf
finally: bg
try: bh
except* bi: bj
match bk:
    case bl.x | bm(bn.x, k=bo.x) | {bp.x: [bq.x]} if br: bs
bt and bu, bv + bw, -bx, by if bz else ca, cb < cc, (cd := ce), lambda p=cf: cg
{ch: ci}, {cj}, [*ck], cl(cm, k=cn), co[cp:cq:cr], f"{cs:{ct}}", t"{cu:{cv}}"
[cw for cx in cy if cz], {da for db in dc}, {dd: de for df in dg}, (dh for di in dj)
"""


def complaints(damage):
    """Makes each change that `damage` proposes for a node, and yields the compiler's answer."""
    tree = ast.parse(SOURCE)
    for node in list(ast.walk(tree)):
        for name, field, value in damage(node):
            sound = getattr(node, field)
            setattr(node, field, value)
            try:
                compile(tree, "tree", "exec")
                yield name, "compiled"
            except ValueError as error:
                yield name, str(error)
            setattr(node, field, sound)
