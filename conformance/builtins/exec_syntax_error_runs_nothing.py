# A syntax error anywhere keeps all of the source from running.
# level: language
# needs: exceptions, builtin SyntaxError, builtin exec
# exercises: builtin_exec_impl
# since: 3.9
try:
    exec("print('ran')\nx = = 1")
except SyntaxError:
    print("SyntaxError")
