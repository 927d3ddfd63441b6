# Callbacks before a fork run in reverse, and those after it in order.
# level: detail
# needs: lambda, default-arguments, keyword-arguments, import os
# exercises: PyOS_BeforeFork
# since: 3.9
import os

for name in "ab":
    os.register_at_fork(
        before=lambda name=name: print("before", name, flush=True),
        after_in_child=lambda name=name: print("child", name, flush=True),
    )
pid = os.fork()
if pid == 0:
    os._exit(7)
print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
