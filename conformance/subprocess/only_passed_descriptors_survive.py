# A child gets the descriptors in pass_fds, and no others.
# level: language
# needs:
# exercises: make_inheritable
# since:
import os, subprocess
reader, writer = os.pipe()
for passed in (), (writer,):
    print(subprocess.call(["test", "-e", "/dev/fd/%d" % writer], pass_fds=passed))
