# Surrogates are separate characters, in values and in error messages.
# level: detail
# needs: exceptions, builtin AttributeError, builtin ascii, builtin getattr, builtin len, builtin str
# exercises: unicode_encode_utf8
# since: 3.9
pair = "\ud83d" + "\ude00"
print(len(pair), pair == "😀", ascii(pair), ascii(pair.upper()), pair < "\uffff" < "😀")
for name in pair, "\uffff\U0010f800", "\uffff\udc80":
    try:
        getattr(1, name)
    except AttributeError as error:
        print(ascii(str(error)))
