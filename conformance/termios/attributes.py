# Outside canonical mode, two of the special characters are numbers.
# level: detail
# needs: functions, lambda, exceptions, slices, import os, import termios, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: termios_tcsetattr_impl
# since: 3.11
import os
import termios

def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

_, terminal = os.openpty()
settings = termios.tcgetattr(terminal)
print(type(settings[6][termios.VMIN]))
settings[3] &= ~termios.ICANON
settings[6][termios.VMIN] = 2
termios.tcsetattr(terminal, termios.TCSANOW, settings)
print(termios.tcgetattr(terminal)[6][termios.VMIN])
termios.tcsetwinsize(terminal, [24, 80])
print(termios.tcgetwinsize(terminal))
attempt(lambda: termios.tcsetwinsize(terminal, (1, 2**16)))
attempt(lambda: termios.tcsetattr(terminal, termios.TCSANOW, settings[:6]))
attempt(lambda: termios.tcgetattr(os.pipe()[0]))
