"""Pipes standard input through the server on PORT of loopback: with a password, or with the key in a file."""

import sys

import paramiko

port, way = sys.argv[1:]
client = paramiko.SSHClient()
client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
login = {"password": "anything"} if way == "password" else {"key_filename": way}
client.connect("127.0.0.1", int(port), "player", allow_agent=False, look_for_keys=False, **login)
channel = client.get_transport().open_session(timeout=60)
channel.settimeout(60)
channel.invoke_shell()
channel.sendall(sys.stdin.buffer.read())
channel.shutdown_write()
sys.stdout.buffer.write(channel.makefile("rb").read())
client.close()
