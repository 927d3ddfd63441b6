# A name cannot be both nonlocal and global, or nonlocal and a parameter.
# level: language
# needs: functions, global, nonlocal, exceptions, builtin SyntaxError, builtin compile
# exercises: analyze_name
# since: 3.9
try:
    compile("def f(x):\n def g(): global x; nonlocal x", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("def f(x):\n def g(x): nonlocal x", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
