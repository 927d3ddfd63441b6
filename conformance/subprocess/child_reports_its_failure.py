# What goes wrong between the fork and the exec is raised in the parent.
# level: language
# needs:
# exercises: child_exec
# since:
import subprocess
for options in dict(args=["/no/such/program"]), dict(args=["true"], cwd="/no/such/folder"):
    try:
        subprocess.Popen(**options)
    except FileNotFoundError as e:
        print(e.filename)
