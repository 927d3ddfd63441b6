# A positional argument cannot follow a keyword, nor * follow **.
# level: language
# needs:
# exercises: invalid_arguments
# since:
for source in "f(a=1, 2)", "f(**k, 1)", "f(**k, *a)", "class C(a=1, B): pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
