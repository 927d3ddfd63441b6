# compile has three modes and refuses others.
# level: language
# needs:
# exercises: builtin_compile_impl
# since:
print(eval(compile("1", "f", "eval")), eval(compile("1", "f", "exec")))
try:
    compile("1", "f", "other")
except ValueError:
    print("ValueError")
