# A child gets the descriptors in pass_fds, and no others.
# level: language
# needs: keyword-arguments, import os, import subprocess
# exercises: make_inheritable
# since: 3.9
import os, subprocess
reader, writer = os.pipe()
for passed in (), (writer,):
    print(subprocess.call(["test", "-e", "/dev/fd/%d" % writer], pass_fds=passed))
