# A child gets its streams, folder and environment, and a failure to start is raised in the parent.
# level: detail
# needs: functions, lambda, keyword-arguments, exceptions, bytes, import subprocess, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: child_exec
# since: 3.9
import subprocess

def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

script = 'read line; echo "$line $WORD"; test "$PWD" = / && umask; echo oops >&2; exit 3'
done = subprocess.run(["/bin/sh", "-c", script], input=b"hello\n", capture_output=True, cwd="/", env={"WORD": "there"}, umask=0o27)
print(done.returncode, done.stdout, done.stderr)
attempt(lambda: subprocess.run(["no-such-program"]))
attempt(lambda: subprocess.run(["sh"], cwd="no-such-folder"))
attempt(lambda: subprocess.run(["sh"], preexec_fn=lambda: 1 / 0))
