# compile, exec, eval and id raise audit events.
# level: detail
# needs: lambda, import sys, builtin compile, builtin eval, builtin exec, builtin id, builtin type
# exercises: builtin_exec_impl
# since: 3.9
import sys
sys.addaudithook(lambda event, args: print(event, type(args[0]).__name__))
exec(compile("1", "f", "exec"))
eval("1")
id(None)
