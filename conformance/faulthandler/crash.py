# A fatal signal is named, and then ends the process as it would have.
# level: detail
# needs: keyword-arguments, slices, import faulthandler, import os
# exercises: faulthandler_fatal_error
# since: 3.14
import faulthandler
import os

reader, writer = os.pipe()
child = os.fork()
if child == 0:
    faulthandler.enable(writer, all_threads=False, c_stack=False)
    faulthandler._sigsegv()
os.close(writer)
print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
print(os.read(reader, 4096).decode().splitlines()[:3])
