# eval runs code compiled for exec and gives None.
# level: language
# needs: builtin compile, builtin eval
# exercises: builtin_eval_impl
# since: 3.9
print(eval(compile("x = 5", "f", "exec")), x)
