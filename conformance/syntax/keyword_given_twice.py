# A call or class cannot repeat a keyword.
# level: language
# needs: keyword-arguments, classes, exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_validate_keywords
# since: 3.9
try:
    compile("f(a=1, b=2, a=3)", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("class C(a=1, a=1): pass", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
