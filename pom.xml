<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.isolane</groupId>
  <artifactId>isolane-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>Isolane</name>
  <description>A JCA provider in pure Java, on vector kernels.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <modules>
    <module>engines</module>
    <module>provider</module>
    <module>cli</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <root>${project.basedir}/..</root>

    <!-- Outside known answers. Tests that need them are skipped without them, unless required. -->
    <isolane.vectors>${root}/../shared/vectors</isolane.vectors>
    <isolane.vectors.required>false</isolane.vectors.required>

    <vector.module>--add-modules jdk.incubator.vector</vector.module>
    <!-- A module with tests tagged "kernels" sets this to "test". -->
    <kernel.tests.phase>none</kernel.tests.phase>
    <!-- JaCoCo sets this. -->
    <argLine/>

    <bouncycastle.version>1.87</bouncycastle.version>
    <jmh.version>1.37</jmh.version>
    <surefire.version>3.5.4</surefire.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.isolane</groupId>
        <artifactId>isolane-engines</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.isolane</groupId>
        <artifactId>isolane-provider</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.bouncycastle</groupId>
        <artifactId>bcprov-jdk18on</artifactId>
        <version>${bouncycastle.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>1.9.3</version>
        <scope>test</scope>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.4.2</version>
        <scope>test</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${root}</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE</include>
        </includes>
      </resource>
    </resources>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
          <configuration>
            <!-- Shading an already shaded jar would give other bytes. -->
            <forceCreation>true</forceCreation>
            <archive>
              <manifest>
                <addDefaultEntries>false</addDefaultEntries>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>${surefire.version}</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <argLine>@{argLine} ${vector.module}</argLine>
            <systemPropertyVariables>
              <isolane.root>${root}</isolane.root>
              <isolane.version>${project.version}</isolane.version>
              <isolane.vectors>${isolane.vectors}</isolane.vectors>
              <isolane.vectors.required>${isolane.vectors.required}</isolane.vectors.required>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.seeds.whenfixed = allow
                jqwik.database =
                jqwik.reporting.onlyfailures = true
                junit.jupiter.execution.timeout.default = 5 m
              </configurationParameters>
            </properties>
          </configuration>
          <!-- A JVM has one kernel policy. All tests run on auto; those tagged "kernels" run again. -->
          <executions>
            <execution>
              <id>no-module</id>
              <phase>${kernel.tests.phase}</phase>
              <goals>
                <goal>test</goal>
              </goals>
              <configuration>
                <groups>kernels</groups>
                <argLine>@{argLine}</argLine>
                <reportNameSuffix>no-module</reportNameSuffix>
              </configuration>
            </execution>
            <execution>
              <id>vector256</id>
              <phase>${kernel.tests.phase}</phase>
              <goals>
                <goal>test</goal>
              </goals>
              <configuration>
                <groups>kernels</groups>
                <argLine>@{argLine} ${vector.module} -Disolane.kernels=vector256</argLine>
                <reportNameSuffix>vector256</reportNameSuffix>
              </configuration>
            </execution>
            <execution>
              <id>vector512</id>
              <phase>${kernel.tests.phase}</phase>
              <goals>
                <goal>test</goal>
              </goals>
              <configuration>
                <groups>kernels</groups>
                <argLine>@{argLine} ${vector.module} -Disolane.kernels=vector512</argLine>
                <reportNameSuffix>vector512</reportNameSuffix>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>${surefire.version}</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Off in the launcher's build, and on JDKs that are newer than these tools. -->
    <profile>
      <id>checks</id>
      <activation>
        <jdk>[17,26)</jdk>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <showWarnings>true</showWarnings>
                  <compilerArgs combine.children="append">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=org.isolane -XepExcludedPaths:.*/generated-sources/.*</arg>
                  </compilerArgs>
                  <annotationProcessorPaths combine.children="append">
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>2.42.0</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>0.13.2</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.5.0</version>
            <configuration>
              <java>
                <googleJavaFormat>
                  <version>1.28.0</version>
                </googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <configuration>
              <configLocation>src/build/checkstyle.xml</configLocation>
              <sourceDirectories>
                <sourceDirectory>src/main/java</sourceDirectory>
                <sourceDirectory>src/test/java</sourceDirectory>
              </sourceDirectories>
              <excludes>module-info.java</excludes>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.jacoco</groupId>
            <artifactId>jacoco-maven-plugin</artifactId>
            <version>0.8.14</version>
            <configuration>
              <includes>
                <include>org/isolane/**</include>
              </includes>
            </configuration>
            <executions>
              <execution>
                <id>agent</id>
                <goals>
                  <goal>prepare-agent</goal>
                </goals>
              </execution>
              <execution>
                <!-- With the modules that it depends on, since their tests cover each other. -->
                <id>report</id>
                <phase>verify</phase>
                <goals>
                  <goal>report-aggregate</goal>
                </goals>
                <configuration>
                  <includeCurrentProject>true</includeCurrentProject>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Only javac 25 can hide the incubator's warning and keep the others. -->
    <profile>
      <id>warnings-are-errors</id>
      <activation>
        <jdk>[25,26)</jdk>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all,-incubating,-processing</arg>
                    <arg>-Werror</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
