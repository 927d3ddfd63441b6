# A jump in finally warns only if it leaves the clause.
# level: detail
# needs: exceptions, import warnings, builtin SyntaxError, builtin compile
# exercises: before_return
# since: 3.14
import warnings
warnings.simplefilter("error")
head = "def f():\n while 1:\n  try: pass\n  finally:\n   "
for body in "for x in y: break", "def g(): return", "while x: continue":
    compile(head + body, "f", "exec")
for body in "if x: return", "for x in y: pass\n   else: break", "if x: continue":
    try:
        compile(head + body, "<test>", "exec")
    except SyntaxError as e:
        print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
