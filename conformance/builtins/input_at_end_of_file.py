# input writes its prompt's str and raises EOFError when there is no input.
# level: detail
# needs:
# exercises: builtin_input_impl
# since:
try:
    input(5)
except EOFError as e:
    print(e)
try:
    input(1, 2)
except TypeError as e:
    print(e)
