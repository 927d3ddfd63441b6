# compile, exec, eval and id raise audit events.
# level: detail
# needs:
# exercises: builtin_exec_impl
# since:
import sys
sys.addaudithook(lambda event, args: print(event, type(args[0]).__name__))
exec(compile("1", "f", "exec"))
eval("1")
id(None)
