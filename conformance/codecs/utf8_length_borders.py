# UTF-8 takes one more byte at U+0080, U+0800 and U+10000.
# level: language
# needs: builtin ord
# exercises: utf8_encoder
# since: 3.9
for c in "\x7f\x80\u07ff\u0800\uffff\U00010000\U0010ffff":
    print(c.encode(), ord(c.encode().decode()))
