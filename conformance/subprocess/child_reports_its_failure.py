# What goes wrong between the fork and the exec is raised in the parent.
# level: language
# needs: keyword-arguments, call-unpacking, exceptions, import subprocess, builtin FileNotFoundError, builtin dict
# exercises: child_exec
# since: 3.9
import subprocess
for options in dict(args=["/no/such/program"]), dict(args=["true"], cwd="/no/such/folder"):
    try:
        subprocess.Popen(**options)
    except FileNotFoundError as e:
        print(e.filename)
