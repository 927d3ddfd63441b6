# A future import must come first and name a known feature.
# level: language
# needs: functions, exceptions, import __future__, builtin SyntaxError, builtin compile
# exercises: future_parse
# since: 3.9
try:
    compile("x = 1\nfrom __future__ import annotations", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("def f(): from __future__ import division", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("from __future__ import no_such_feature", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
