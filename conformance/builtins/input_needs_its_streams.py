# input reports each missing standard stream.
# level: detail
# needs: exceptions, import sys, builtin RuntimeError, builtin delattr, builtin getattr, builtin input, builtin setattr
# exercises: builtin_input_impl
# since: 3.12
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
