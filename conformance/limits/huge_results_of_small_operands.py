# Replacing or joining fails at once if the result would be huge.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, bytes, import _thread, builtin Exception, builtin range, builtin type
# exercises: replace, _PyUnicode_JoinArray
# since: 3.9
from _limits import show

for one in "a", b"a":
    text = one * 10_000_000
    show(text.replace, one, text)
    show(text.join, [one] * 1_000_000)
