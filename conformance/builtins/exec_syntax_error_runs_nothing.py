# A syntax error anywhere keeps all of the source from running.
# level: language
# needs:
# exercises: builtin_exec_impl
# since:
try:
    exec("print('ran')\nx = = 1")
except SyntaxError:
    print("SyntaxError")
