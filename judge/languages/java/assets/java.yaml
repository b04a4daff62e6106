java:
  name: Java
  family: java
  extensions: [.java]
  conventions: java
  tool: javac
  version: -version
  package: default-jdk-headless
  # Maven cannot start without its two. Its settings.xml stays out, since that may hold passwords.
  folders: [/etc/java-*, /etc/maven/m2.conf, /etc/maven/logging, /usr/share/java, "{prefix}/conf", "{prefix}/release"]
  # Maven stops at a settings.xml that it may not read. As a URL, maven.conf leads it to its logging but to no settings.
  environment:
    MAVEN_OPTS: >-
      -Dmaven.conf=file:/etc/maven/logging/# -Djava.io.tmpdir={box}/tmp -XX:+UseSerialGC -XX:TieredStopAtLevel=1
  compile: >-
    {tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx1g -encoding UTF-8 -proc:none
    {flags} -d . {sources}
  # With reserved stack pages, a stack overflow takes several times the stack's size to report.
  # With the usual thresholds, a fifth of a short run goes on compiling library code that only its start uses.
  run: >-
    {tool_folder}/java -XX:+UseSerialGC -XX:-UsePerfData -XX:ActiveProcessorCount=1 -Xmx{memory_mib}m
    -Xms{memory_mib}m -XX:NewRatio=15 -Xss{stack_kib}k -XX:StackReservedPages=0 -Dfile.encoding=UTF-8
    -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=15000
    -Djava.io.tmpdir={box}/tmp -Duser.home={box}/work -Duser.name=student -cp {program} {main_class}
  extra_memory: 96MiB
  out_of_memory: [java.lang.OutOfMemoryError]
  stack_overflow: [java.lang.StackOverflowError]
  crash: [Exception in thread]
  self_test: |
    public class Main {
      public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt());
      }
    }
