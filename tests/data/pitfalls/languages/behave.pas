program behave;
var line, way: string; n, at: longint; block: pointer;

function descend(depth: longint): longint;
begin
  if depth = 0 then descend := 0 else descend := descend(depth - 1) + 1;
end;

begin
  readln(line);
  way := copy(line, 1, pos(' ', line) - 1);
  val(copy(line, pos(' ', line) + 1, 20), n);
  if way = 'recurse' then n := descend(n);
  if way = 'crash' then n := 7 div n;
  if way = 'hold' then
    for at := 1 to n do begin
      getmem(block, 1 shl 20);
      fillchar(block^, 1 shl 20, 1);
    end;
  writeln(n);
end.
