# With separate locals, functions do not see the top-level names.
# level: language
# needs: exceptions, builtin NameError, builtin exec
# exercises: builtin_exec_impl
# since: 3.9
source = "a = 1\ndef f(): return a\nprint(f())"
exec(source, {})
try:
    exec(source, {}, {})
except NameError:
    print("NameError")
