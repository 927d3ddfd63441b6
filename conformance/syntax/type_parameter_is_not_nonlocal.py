# nonlocal cannot name a type parameter.
# level: language
# needs: functions, nonlocal, exceptions, type-parameters, builtin SyntaxError, builtin compile
# exercises: analyze_name
# since: 3.9
try:
    compile("def f[T]():\n def g(): nonlocal T", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
