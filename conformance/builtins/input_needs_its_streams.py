# input reports each missing standard stream.
# level: detail
# needs:
# exercises: builtin_input_impl
# since:
import sys
for name in "stdin", "stdout", "stderr":
    stream = getattr(sys, name)
    delattr(sys, name)
    try:
        input()
    except RuntimeError as e:
        message = e
    setattr(sys, name, stream)
    print(message)
