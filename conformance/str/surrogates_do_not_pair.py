# Two surrogates side by side stay two code points.
# level: language
# needs: builtin len, builtin ord
# exercises: PyUnicode_Concat
# since: 3.9
s = "\ud83d" + "\ude00"
print(len(s), s == "\U0001f600", ord(s[0]), ord(s[1]))
