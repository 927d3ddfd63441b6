# chr takes an integer from 0 to 0x10FFFF.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin ValueError, builtin chr, builtin ord
# exercises: builtin_chr
# since: 3.9
print(ord(chr(0)), ord(chr(0x10FFFF)), ord(chr(0xD800)))
try:
    chr(0x110000)
except ValueError:
    print("ValueError")
try:
    chr(-1)
except ValueError:
    print("ValueError")
try:
    chr(65.0)
except TypeError:
    print("TypeError")
