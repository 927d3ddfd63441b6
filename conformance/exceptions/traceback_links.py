# A traceback's links can be changed, but not into a loop.
# level: detail
# needs: functions, exceptions, frames, tracebacks, builtin KeyError, builtin TypeError, builtin ValueError, builtin dir, builtin type
# exercises: tb_create_raw
# since: 3.11
def fail():
    raise KeyError


try:
    fail()
except KeyError as error:
    outer = error.__traceback__
inner = outer.tb_next
print(outer.tb_lineno, inner.tb_lineno, dir(outer))
for value in [outer, 1]:
    try:
        inner.tb_next = value
    except (TypeError, ValueError) as refusal:
        print(refusal)
print(type(outer)(None, inner.tb_frame, inner.tb_lasti, -1).tb_lineno)
