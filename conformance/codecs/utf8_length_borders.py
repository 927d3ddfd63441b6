# UTF-8 takes one more byte at U+0080, U+0800 and U+10000.
# level: language
# needs:
# exercises: utf8_encoder
# since:
for c in "\x7f\x80\u07ff\u0800\uffff\U00010000\U0010ffff":
    print(c.encode(), ord(c.encode().decode()))
