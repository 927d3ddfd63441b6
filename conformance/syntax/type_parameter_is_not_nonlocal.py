# nonlocal cannot name a type parameter.
# level: language
# needs:
# exercises: analyze_name
# since:
try:
    compile("def f[T]():\n def g(): nonlocal T", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
