# A pattern that nests too deeply raises RecursionError, while a long match does not recurse.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, import re, builtin Exception, builtin range, builtin type
# exercises: sre_search
# since: 3.9
import re
from _limits import show

show(re.compile, "(" * 5000 + ")" * 5000)
print(re.match("(?:(a)|b)*c", "ab" * 100_000 + "c").end())
