(* Reads files, hands them to the extracted checker, and prints its verdicts. *)

let usage =
  "Usage: gamecert-verified [--full] PATH...\n\n\
   Verify certificates with a checker extracted from Coq. It knows boards, sum-removal (A361457),\n\
   divisor-removal, node-kayles, cram, own-graph, own-removal, octal and subtraction.\n\
   A PATH is a file, a folder (every .gcert below it, except hidden ones) or - for standard input.\n\
   A collection gets a line for each section, and --full prints its board and all its claims.\n\
   Digests are taken as names and are not computed.\n\n\
   Exit codes:\n\
  \  0  everything was verified, and there was at least one certificate\n\
  \  1  a file was rejected or is no certificate (wins over 2)\n\
  \  2  could not judge: usage, I/O, a newer format, another game, a limit, or no certificate found\n"

(* Reading *)

let file_of bytes =
  let byte index = Uint63.of_int (Char.code bytes.[snd (Uint63.to_int2 index)]) in
  { Checker.file_size = Uint63.of_int (String.length bytes); byte }

(* It stops early if the input is no certificate, as that may have no end. *)
let read_channel channel =
  let buffer = Buffer.create 65536 in
  (try
     Buffer.add_channel buffer channel 8;
     while Checker.has_magic (file_of (Buffer.sub buffer 0 8)) do
       if Buffer.length buffer > 1 lsl 34 then raise (Sys_error "larger than 16 GiB");
       Buffer.add_channel buffer channel 65536
     done
   with End_of_file -> ());
  file_of (Buffer.contents buffer)

let read path =
  let channel = if path = "-" then stdin else open_in_bin path in
  set_binary_mode_in channel true;
  Fun.protect ~finally:(fun () -> close_in_noerr channel) (fun () -> read_channel channel)

let is_folder path = path <> "-" && Sys.file_exists path && Sys.is_directory path
let is_special path = Sys.file_exists path && (Unix.stat path).st_kind <> Unix.S_REG

(* Each file once, however it is reached, with its content or the reason why it has none. *)
let collect paths =
  let seen = Hashtbl.create 64 and found = ref [] and pending = Queue.create () in
  let rec add path =
    let real = try Unix.realpath path with Unix.Unix_error _ -> path in
    if not (Hashtbl.mem seen real) then begin
      Hashtbl.add seen real ();
      try if is_folder path then add_folder path else add_file path
      with Sys_error why -> found := (path, Error ("cannot read: " ^ why)) :: !found
    end
  and add_folder folder =
    let names = Sys.readdir folder in
    Array.sort compare names;
    names |> Array.iter (fun name ->
      let path = Filename.concat folder name in
      if name.[0] = '.' then ()
      else if is_folder path then add path
      else if String.lowercase_ascii (Filename.extension name) <> ".gcert" then ()
      else if is_special path then found := (path, Error "not a regular file") :: !found
      else add path)
  and add_file path =
    let file = read path and parts = Filename.remove_extension path ^ ".parts" in
    found := (path, Ok file) :: !found;
    if is_folder parts && Checker.cites_parts file then Queue.add parts pending
  in
  List.iter add paths;
  while not (Queue.is_empty pending) do add (Queue.pop pending) done;
  List.rev !found

(* Judging *)

let worded words = function
  | Checker.Ok statement -> Ok (words statement)
  | Checker.Fail why -> Error why

let of_sections ~full ~numbered file =
  match Checker.check_sections Checker.format_advice file with
  | exception Stack_overflow -> ["", Error (Checker.NotJudged "out of stack")]
  | Checker.Fail why -> ["", Error why]
  | Checker.Ok verdicts ->
      let all = List.length verdicts in
      let place i = if numbered then Printf.sprintf "section %d of %d: " (i + 1) all else "" in
      let line i verdict = place i, worded (Section_words.of_section ~full) verdict in
      Array.to_list (Array.mapi line (Array.of_list verdicts))

(* The verdicts of the i-th file, each with its place in the file. All three functions are sound on
   any files, so it does not matter to a "verified" which is asked. *)
let judge ~full files =
  let sums = lazy (Array.of_list (Checker.check files)) in
  let removals = lazy (Array.of_list (Checker.check_removal Checker.format_advice files)) in
  fun i file ->
    match Checker.kind_of file with
    | Checker.Collected -> of_sections ~full ~numbered:true file
    | Checker.AboutHeaps -> of_sections ~full ~numbered:false file
    | Checker.AboutItems -> ["", worded Words.of_removal (Lazy.force removals).(i)]
    | Checker.AboutSums ->
        match (Lazy.force sums).(i) with
        | Checker.Verified statement -> ["", Ok (Words.of_sum_removal statement)]
        | Checker.Failed why -> ["", Error why]

(* Printing *)

(* Control characters are escaped, so that a file's name cannot forge a line. *)
let print_line status path text =
  let escape c = if c < ' ' || c = '\127' then Char.escaped c else String.make 1 c in
  String.iter (fun c -> print_string (escape c)) (status ^ " " ^ path ^ ": " ^ text);
  print_char '\n'

(* Returns the file's exit code, which is that of the first section that is not verified. *)
let report path verdicts =
  let print code (place, verdict) =
    let own, status, text =
      match verdict with
      | Ok words -> 0, "verified", words
      | Error (Checker.Rejected why) -> 1, "rejected", why
      | Error (Checker.NotJudged why) -> 2, "error", why in
    print_line status path (place ^ text);
    if code = 0 then own else code in
  let code = List.fold_left print 0 verdicts in
  flush stdout;
  code

let rec paths_in full = function
  | [] -> []
  | "--" :: paths -> paths
  | "--full" :: rest -> full := true; paths_in full rest
  | ("-h" | "--help") :: _ -> print_string usage; exit 0
  | flag :: _ when String.length flag > 1 && flag.[0] = '-' -> failwith ("unknown option " ^ flag)
  | path :: rest -> path :: paths_in full rest

let main () =
  let full = ref false in
  let paths = paths_in full (List.tl (Array.to_list Sys.argv)) in
  if paths = [] then (prerr_string usage; exit 2);
  let entries = collect paths in
  if List.length entries = 0 then failwith "no .gcert file found, so nothing was checked";
  let judge = judge ~full:!full (List.filter_map (fun (_, file) -> Result.to_option file) entries) in
  let next (i, code) (path, content) =
    let i, verdicts =
      match content with
      | Ok file -> i + 1, judge i file
      | Error why -> i, ["", Error (Checker.NotJudged why)] in
    let own = report path verdicts in
    i, if code = 1 || own = 0 then code else own in
  snd (List.fold_left next (0, 0) entries)

let () =
  (* Most of the tree of remembered parts is copied and dropped while it is young. *)
  Gc.set { (Gc.get ()) with minor_heap_size = 1 lsl 20 };
  let stop why = prerr_endline ("error: " ^ why); 2 in
  exit (try main () with
        | Failure why | Sys_error why -> stop why
        | Out_of_memory -> stop "out of memory"
        | Stack_overflow -> stop "out of stack")
