# compile has three modes and refuses others.
# level: language
# needs: exceptions, builtin ValueError, builtin compile, builtin eval
# exercises: builtin_compile_impl
# since: 3.9
print(eval(compile("1", "f", "eval")), eval(compile("1", "f", "exec")))
try:
    compile("1", "f", "other")
except ValueError:
    print("ValueError")
