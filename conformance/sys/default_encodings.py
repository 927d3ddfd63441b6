# Text is UTF-8 by default, and file names escape bytes that are not.
# level: detail
# needs: import sys
# exercises: sys_getdefaultencoding_impl, sys_getfilesystemencodeerrors_impl
# since: 3.9
import sys
print(sys.getdefaultencoding(), sys.getfilesystemencoding(), sys.getfilesystemencodeerrors())
