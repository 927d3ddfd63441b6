# A decimal literal is subject to the limit on digits, and other bases are not.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin eval
# exercises: _PyPegen_number_token
# since: 3.11
for source in ["1" * 4300, "1" * 4301, "0" * 5000, "0x" + "1" * 5000]:
    try:
        print(eval(source).bit_length())
    except SyntaxError as error:
        print(error.msg, error.offset)
